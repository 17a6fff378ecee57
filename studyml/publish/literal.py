"""Users' text, made safe to print in any format."""

from studyml.labels import unquoted

# Each of these steers a terminal, reverses the text around it, or is forbidden in XML or UTF-8.
_UNPRINTABLE = (
    *set(range(0x20)) - {ord("\n")},
    *range(0x7F, 0xA0),
    *range(0x202A, 0x202F),
    *range(0x2066, 0x206A),
    *range(0xD800, 0xE000),
    0xFFFE,
    0xFFFF,
)
_REPLACEMENTS = {
    **dict.fromkeys(_UNPRINTABLE, "\ufffd"),
    **dict.fromkeys(map(ord, "\t\u2028\u2029"), " "),
    ord("\r"): "",
}


def printable(text: str) -> str:
    """The text with each control character but the newline replaced by a harmless one."""
    bare = unquoted(text)
    return bare if bare.isprintable() else bare.translate(_REPLACEMENTS)
