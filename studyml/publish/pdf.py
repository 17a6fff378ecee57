"""PDFs, typeset by Typst."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from studyml.errors import InputError
from studyml.publish.typeset import markup, string
from studyml.working.document import Document

_DOCUMENTS_CACHED = 10
_NO_GLYPH = re.compile(r"could not be displayed|notdef|missing glyph")


def to_pdf(document: Document, title: str = "", paper: str = "a4") -> bytes:
    heading = f"#align(center, text(17pt, strong({string(title)})))\n\n" if title else ""
    return compiled(f"{heading}#{markup(document)}", title, paper)


def compiled(source: str, title: str, paper: str, footer: str = "") -> bytes:
    """Typeset markup in the style of page.typ.

    Typst's own fonts give the same bytes on every computer, so this one's are loaded only for a script that
    they lack. PDF/A is asked for because it refuses a missing character, where plain PDF prints a box.
    """
    settings = f"title: {string(title)}, paper: {string(paper)}, footer: {string(footer)}"
    whole = f"{_style()}\n#show: pages.with({settings})\n{source}".encode()
    for system_fonts in (False, True):
        try:
            return _compile(whole, _fonts(system_fonts))
        except typst.TypstError as error:
            if not _NO_GLYPH.search(error.message):
                raise
            missing = re.search('`(".*?")`', error.message)
    text = missing[1] if missing else "some of the text"
    raise InputError(
        f"No font on this computer can print {text}. Install one that can, or write .html instead."
    )


def _compile(source: bytes, fonts: typst.Fonts) -> bytes:
    with TemporaryDirectory() as empty:
        # Typst keeps the layouts of its last ten documents, half a gigabyte that variants never reuse.
        for _ in range(_DOCUMENTS_CACHED):
            typst.Compiler(b"", root=empty, font_paths=fonts).compile(format="svg")
        compiler = typst.Compiler(source, root=empty, font_paths=fonts)
        pdf = compiler.compile(format="pdf", pdf_standards="a-2b", timestamp=0, pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _style() -> str:
    return Path(__file__).with_name("page.typ").read_text(encoding="utf-8")


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)
