"""Markdown, as markdown-it renders it: CommonMark with tables, footnotes and front matter."""

from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.documents.html import html_pieces
from paraset.corpus.documents.libraries import whole_text
from paraset.corpus.documents.pieces import passages_of
from paraset.corpus.source import Layout, Source
from paraset.formats.xml import Element

LINE = "data-source-line"


def _rendered(source: Source) -> str:
    """HTML in which each block begins with an empty element that has its line."""
    from markdown_it import MarkdownIt
    from markdown_it.token import Token
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    markdown = MarkdownIt("js-default", {"html": True}).use(front_matter_plugin).use(footnote_plugin)
    environment: dict[str, object] = {}
    tokens = []
    for token in markdown.parse(whole_text(source), environment):
        line = token.map[0] + 1 if token.map else 0
        if token.type in ("fence", "code_block"):
            source.note("listings were left out: they are marked as code", line)
            continue
        if line and token.type in ("inline", "html_block"):
            tokens.append(Token("html_block", "", 0, content=f'<span {LINE}="{line}"></span>'))
        tokens.append(token)
    return str(markdown.renderer.render(tokens, markdown.options, environment))


def _line_of(element: Element) -> int | None:
    line = element.get(LINE, "")
    return int(line) if line.isdecimal() else None


def _read(source: Source) -> Iterator[Passage]:
    return passages_of(html_pieces(_rendered(source), source, _line_of), source.name)


LAYOUT = Layout("markdown", "Markdown", lambda source: source.suffix in (".md", ".markdown"), _read, False)
