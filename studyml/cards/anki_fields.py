"""The HTML of an Anki field as a card's Markdown."""

import re
from html.parser import HTMLParser

_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "code": "`"}
_SCRIPTS = {"sup": "^", "sub": "_"}
_BLOCKS = ("div", "p", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "hr")
_OLD_DELIMITERS = {"[$]": r"\(", "[/$]": r"\)", "[$$]": r"\[", "[/$$]": r"\]"}
_MATHS_OR_MARKUP = re.compile(r"(\\\((?:\\[^()]|[^\\])*\\\)|\\\[(?:\\[^][]|[^\\])*\\\]|\$[^$]+\$)|[*`]|\b_")


def from_html(field: str) -> str:
    """Emphasis, lines, lists, tables, scripts and maths are kept. An image leaves its name."""
    reader = _Reader()
    reader.feed(field)
    reader.close()
    return re.sub(r"\n{3,}", "\n\n", reader.finish())


def from_plain(field: str) -> str:
    """Text in which only the maths means anything, so that Markdown takes nothing from it."""
    for old, new in _OLD_DELIMITERS.items():
        field = field.replace(old, new)
    return _MATHS_OR_MARKUP.sub(lambda found: found[1] or "\\" + found[0], field.replace("\xa0", " "))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._open: list[tuple[str, list[str]]] = [("", [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._write("\n")
        elif tag == "img":
            self._write(f"[image: {dict(attrs).get('src') or ''}]")
        elif tag in _BLOCKS:
            self._new_line()
        elif tag == "a" and (address := dict(attrs).get("href")):
            self._write(f"({address}) ")
        elif tag in (*_MARKS, *_SCRIPTS, "ul", "ol", "li", "table", "tr", "td", "th", "style", "script"):
            self._open.append((tag, []))

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._new_line()
        elif tag == self._open[-1][0]:
            self._close()

    def handle_data(self, data: str) -> None:
        self._write(data if self._open[-1][0] == "code" else from_plain(re.sub(r"\s+", " ", data)))

    def finish(self) -> str:
        while len(self._open) > 1:
            self._close()
        return "".join(self._open[0][1])

    def _write(self, text: str) -> None:
        if text:
            self._open[-1][1].append(text)

    def _new_line(self) -> None:
        parts = self._open[-1][1]
        if parts and not parts[-1].endswith("\n"):
            parts.append("\n")

    def _close(self) -> None:
        tag, parts = self._open.pop()
        self._write(self._markdown(tag, "".join(parts), parts))

    def _markdown(self, tag: str, text: str, parts: list[str]) -> str:
        core = text.strip()
        filled = [" ".join(part.split()) for part in parts if part.strip()]
        match tag:
            case "style" | "script":
                return ""
            case "ul" | "ol":
                marks = (f"{number}." if tag == "ol" else "-" for number in range(1, len(filled) + 1))
                return "\n\n" + "".join(f"{m} {item}\n" for m, item in zip(marks, filled, strict=True)) + "\n"
            case "td" | "th":
                return core.replace("|", "∣") + " |"
            case "tr":
                return "| " + " ".join(filled)
            case "table" if filled:
                width = max(line.count("|") - 1 for line in filled)
                header = filled[0] + " |" * (width + 1 - filled[0].count("|"))
                return "\n\n" + "\n".join([header, "|" + "---|" * width, *filled[1:]]) + "\n\n"
        if tag in _SCRIPTS and core:
            return _SCRIPTS[tag] + (core if core.isalnum() else f"({core})")
        if tag in _MARKS and core and "\n" not in core:
            return text.replace(core, _MARKS[tag] + core + _MARKS[tag], 1)
        return text
