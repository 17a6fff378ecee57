"""The stories of the kinds that combine many models."""

from msgspec import Struct

from studyml.labels import Label


class Story(Struct, frozen=True):
    who: str
    question: str
    classes: list[Label]
    amount: str

    def told(self, method: str, *, is_regression: bool) -> str:
        return f"{self.who} uses {method} to predict {self.amount if is_regression else self.question}."
