"""Pages that are one file: they load nothing, and show users' text only as text."""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, Template

from paraset.formats.files import PathLike, atomic

ASSETS = Path(__file__).parent / "assets"


def _template(file: Path) -> Template:
    environment = Environment(autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":"), "allow_nan": False}
    return environment.from_string(file.read_text(encoding="utf-8"))


def _import_name(module: Path) -> str:
    """`page/dom.js` for `page/assets/dom.js`. tsconfig.json maps such names back to the files."""
    return f"{module.parent.parent.name}/{module.name}"


def _data_url(module: Path) -> str:
    # `sourceURL` names the module in the browser's error messages and debugger.
    source = f"{module.read_text(encoding='utf-8')}//# sourceURL={_import_name(module)}\n"
    return f"data:text/javascript;base64,{base64.b64encode(source.encode()).decode()}"


def render_page(
    path: PathLike,
    body_template: Path,
    *,
    styles: Iterable[Path],
    main_module: Path,
    modules: Iterable[Path],
    **values: Any,
) -> None:
    """Writes a page that runs `main_module`, which may import `modules`. The template gets `values` and sets `title`.

    The policy runs only scripts that carry the page's nonce, and what they import. The nonce is a hash of the page's
    text, so that the same result gives the same file and yet no text in the page can hold the nonce.
    """
    template = _template(body_template)
    context = template.new_context(values)
    # The pieces are never joined, since a page of many words is large.
    body = list(template.root_render_func(context))
    title = context.vars["title"]
    digest = hashlib.sha256()
    for piece in (title, *body):
        digest.update(piece.encode())
    page = _template(ASSETS / "frame.html").generate(
        title=title,
        body=body,
        nonce=digest.hexdigest(),
        style="\n".join(file.read_text(encoding="utf-8") for file in styles),
        modules={_import_name(module): _data_url(module) for module in sorted({main_module, *modules})},
        main=_import_name(main_module),
    )
    with atomic(path) as scratch, open(scratch, "w", encoding="utf-8", newline="") as file:
        file.writelines(page)
        file.write("\n")
