"""Problem codes, such as info-gain-7K3Q-F2M.

The first six characters pack the draw's number (20 bits), its level (2) and a fingerprint of the drawn data
(8). The seventh is a checksum that catches any one mistyped character. If a convention is not at its
default, a last group gives the position of each convention's value.
"""

from typing import Any
from zlib import crc32

from msgspec import Struct

from studyml.errors import InputError, unknown
from studyml.problems.kind import Level
from studyml.problems.registry import kind_ids, normalised
from studyml.tables.numerals import read_number

DRAWS = 2**20

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-")
_DASHES = str.maketrans("‐‑–—−", "-----")
_LEVELS = list(Level)


class Code(Struct, frozen=True):
    kind: str
    level: Level
    draw: int
    fingerprint: int
    conventions: tuple[int, ...] = ()

    def __str__(self) -> str:
        packed = (self.draw << 10) | (_LEVELS.index(self.level) << 8) | self.fingerprint
        digits = [(packed >> shift) & 31 for shift in range(25, -1, -5)]
        body = _spelt([*digits, _checksum(self.kind, [*digits, *self.conventions])])
        return f"{self.kind}-{body[:4]}-{body[4:]}-{_spelt(self.conventions).rstrip('0')}".rstrip("-")


def looks_like_code(text: str) -> bool:
    """Whether the text is a kind's name with something after it."""
    return _kind_of(_tidied(text)) is not None and _tidied(text) not in kind_ids()


def read_code(text: str) -> Code:
    tidy = _tidied(text)
    kind = _kind_of(tidy)
    if tidy in kind_ids():
        raise InputError(
            f"'{tidy}' is a kind, not a problem code. `studyml show {tidy}` prints one with its code."
        )
    if kind is None:
        raise unknown("problem kind", tidy.rsplit("-", 2)[0], kind_ids(), see="studyml list")
    characters = tidy.removeprefix(kind).upper().translate(_LOOKALIKES)
    if not 7 <= len(characters) <= 20 or not set(characters) <= set(_ALPHABET):
        raise mistyped(text)
    digits = [_ALPHABET.index(character) for character in characters]
    packed = sum(digit << shift for digit, shift in zip(digits, range(25, -1, -5), strict=False))
    level = (packed >> 8) & 3
    if digits[6] != _checksum(kind, digits[:6] + digits[7:]) or level >= len(_LEVELS):
        raise mistyped(text)
    return Code(kind, _LEVELS[level], packed >> 10, packed & 255, tuple(digits[7:]))


def mistyped(text: str) -> InputError:
    return InputError(
        f"'{text[:60]}' is not a valid problem code. Check it against the sheet, letter by letter."
    )


def fingerprint(values: dict[str, Any]) -> int:
    """A byte that depends on the numbers and on the pattern of the labels, but not on their wording."""
    labels: dict[str, int] = {}

    def pattern(value: Any) -> str:
        if isinstance(value, str) and read_number(value) is None:
            return f"#{labels.setdefault(value, len(labels))}"
        if isinstance(value, list):
            return "[" + ",".join(map(pattern, value)) + "]"
        if isinstance(value, dict):
            return pattern([value[name] for name in sorted(value)])
        return str(value)

    return crc32(pattern(values).encode()) & 255


def _tidied(text: str) -> str:
    return normalised(text.translate(_DASHES))


def _kind_of(text: str) -> str | None:
    return max((kind for kind in kind_ids() if text.startswith(kind + "-")), key=len, default=None)


def _checksum(kind: str, digits: list[int]) -> int:
    """Odd weights are invertible modulo 32, so no change to a single digit leaves the sum alone."""
    return (crc32(kind.encode()) + sum((2 * place + 3) * digit for place, digit in enumerate(digits))) % 32


def _spelt(digits: list[int] | tuple[int, ...]) -> str:
    return "".join(_ALPHABET[digit] for digit in digits)
