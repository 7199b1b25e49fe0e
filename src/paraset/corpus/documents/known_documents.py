"""The layouts of documents of running text, in the order in which a file is tried for them."""

from paraset.corpus.documents import alto, chat, docx, epub, hocr, html, markdown, pdf, subtitles

DOCUMENTS = tuple(module.LAYOUT for module in (docx, pdf, epub, markdown, alto, hocr, html, subtitles, chat))
