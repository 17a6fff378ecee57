"""PDFs, typeset by Typst."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import typst

from studyml.errors import InputError
from studyml.publish.typeset.blocks import markup
from studyml.publish.typeset.inline import string
from studyml.working.document import Document

# Typst reuses a layout only for the same content at the same place in the source. All that `eval` makes is
# at one place, so equal sentences and labels are laid out once, in a sheet and in its variants.
_MAIN = b'#eval(read("body.typ"), mode: "markup")'
_ONE_AT_A_TIME = Lock()
_NO_GLYPH = re.compile(r"could not be displayed|notdef|missing glyph")


def to_pdf(document: Document, title: str = "", paper: str = "a4") -> bytes:
    heading = f"#align(center, text(17pt, bold({string(title)})))\n\n" if title else ""
    return compiled(f"{heading}#{markup(document)}", title, paper)


def compiled(source: str, title: str, paper: str, footer: str = "") -> bytes:
    """Typeset markup in the style of page.typ.

    Typst's own fonts give the same bytes on every computer, so this one's are loaded only for a script that
    they lack. PDF/A is asked for because it refuses a missing character, where plain PDF prints a box.
    """
    settings = f"title: {string(title)}, paper: {string(paper)}, footer: {string(footer)}"
    body = f"{_style()}\n#show: pages.with({settings})\n{source}"
    for system_fonts in (False, True):
        try:
            return _compile(body, system_fonts)
        except typst.TypstError as error:
            if not _NO_GLYPH.search(error.message):
                raise
            missing = re.search('`(".*?")`', error.message)
    text = missing[1] if missing else "some of the text"
    raise InputError(
        f"No font on this computer can print {text}. Install one that can, or write .html instead."
    )


def _compile(body: str, system_fonts: bool) -> bytes:
    with _ONE_AT_A_TIME, TemporaryDirectory() as root:
        compiler = _compiler(system_fonts)
        # Typst keeps a layout until ten documents have not used it. A blank one halves the memory that takes.
        compiler.compile(b"", root=root, format="svg")
        Path(root, "body.typ").write_bytes(body.encode())
        pdf = compiler.compile(
            _MAIN, root=root, format="pdf", pdf_standards="a-2b", timestamp=0, pdf_tags=False
        )
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _style() -> str:
    return Path(__file__).with_name("page.typ").read_text(encoding="utf-8")


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=system_fonts))
