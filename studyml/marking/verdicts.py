"""What marking says of an answer."""

from enum import StrEnum

from msgspec import Struct

from studyml.working.steps import Slip

HALF_MARKS_WITHIN = 0.05
"""How near the key a `close` answer must be for an exam to give it half marks."""


class Verdict(StrEnum):
    UNREADABLE = "unreadable"
    CORRECT = "correct"
    CARRIED = "carried"
    CLOSE = "close"
    SLIP = "slip"
    CONVENTION = "convention"
    WRONG = "wrong"

    @property
    def costs_attempt(self) -> bool:
        return self in (Verdict.SLIP, Verdict.WRONG)

    @property
    def accepted(self) -> bool:
        """Whether there is nothing more to do on this step."""
        return self in (Verdict.CORRECT, Verdict.CARRIED)

    @property
    def sign(self) -> str:
        """A mark that tells the verdicts apart without colour."""
        return (
            "✓"
            if self.accepted
            else "✗"
            if self.costs_attempt
            else "?"
            if self is Verdict.UNREADABLE
            else "≈"
        )


class Mark(Struct, frozen=True):
    verdict: Verdict
    message: str
    """Plain text, which never gives the answer away."""
    credit: float = 0.0
    """The share of the step's marks that an exam would give."""
    read_as: str = ""
    slip: Slip | None = None
    look_at: str | None = None
    """The id of the step where the mistake was made, if it is known."""

    def to_dict(self) -> dict[str, str | float | None]:
        slip = self.slip.id if self.slip else None
        details: dict[str, str | float | None] = {
            "credit": self.credit,
            "read_as": self.read_as,
            "slip": slip,
            "look_at": self.look_at,
        }
        return {"verdict": self.verdict.value, "message": self.message, **details}
