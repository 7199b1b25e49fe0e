import js from "@eslint/js";
import globals from "globals";

const PARSED_AS_HTML = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // A forgotten declaration would silently get the window's property of that name.
      "no-restricted-globals": ["error", "event", "name", "top", "parent", "length", "status", "open", "close"],
      "no-restricted-properties": [
        "error",
        ...PARSED_AS_HTML.map((property) => ({ property, message: "Users' text stays text: use `make`." })),
      ],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!page/)", message: "A page's import map knows only names such as page/dom.js." }] },
      ],
    },
  },
];
