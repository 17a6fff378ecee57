"""How mixed the classes of a node are: entropy and Gini impurity."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from studyml.maths.expression import Num, Number, ln, log, num, ratio, total
from studyml.working.steps import Slip
from studyml.working.work import Work

LogBase: TypeAlias = Literal["2", "e", "10"]
GiniForm: TypeAlias = Literal["impurity", "half", "purity"]

LOST_MINUS = Slip(
    "lost-minus",
    "entropy without its minus sign",
    "The logarithm of a share is negative, so the sum must be negated. Entropy is never below 0.",
)
UNWEIGHTED_LOGS = Slip(
    "unweighted-logs",
    "the logarithms added up without their shares",
    "Multiply each logarithm by its class's share before adding.",
)
SUM_OF_SQUARES = Slip(
    "sum-of-squares",
    "the sum of the squared shares, not taken from 1",
    "That sum is the chance that two draws agree. Impurity is the chance that they differ.",
)
ONE_CLASS = Slip(
    "one-class",
    "a sum with only the largest class in it",
    "Every class has a squared share in the sum.",
)


class Entropy(Struct, frozen=True):
    base: LogBase = "2"

    id: ClassVar[str] = "entropy"
    name: ClassVar[str] = "Entropy"
    noun: ClassVar[str] = "entropy"
    symbol: ClassVar[str] = "H"
    lower_is_purer: ClassVar[bool] = True
    why: ClassVar[str] = (
        "Multiply each class's share by its logarithm, add, and change the sign. An absent class adds 0."
    )

    @property
    def unit(self) -> str:
        return {"2": "bits", "e": "nats", "10": "hartleys"}[self.base]

    @property
    def formula(self) -> str:
        logarithm = r"\ln" if self.base == "e" else rf"\log_{{{self.base}}}"
        return rf"-\sum p_i {logarithm} p_i"

    def in_units(self, amount: Num) -> str:
        return f"{amount} {self.unit.removesuffix('s') if amount == 1 else self.unit}"

    def log(self, number: Number) -> Num:
        return ln(number) if self.base == "e" else log(number, int(self.base))

    def of(self, work: Work, counts: Iterable[Number]) -> Num:
        shares = _shares(counts)
        if work.slip(UNWEIGHTED_LOGS):
            return -total(self.log(p) for p in shares)
        weighted_logs = total(p * self.log(p) for p in shares)
        return weighted_logs if work.slip(LOST_MINUS) else -weighted_logs

    @staticmethod
    def mass(counts: Sequence[float]) -> float:
        """Rows times entropy, with no working: for ranking many splits."""
        size = sum(counts)
        return sum(count * math.log2(size / count) for count in counts if count)


class Gini(Struct, frozen=True):
    form: GiniForm = "impurity"

    id: ClassVar[str] = "gini"
    name: ClassVar[str] = "Gini index"
    noun: ClassVar[str] = "Gini index"
    symbol: ClassVar[str] = "G"
    unit: ClassVar[str] = ""

    @property
    def lower_is_purer(self) -> bool:
        return self.form != "purity"

    @property
    def why(self) -> str:
        then = {
            "impurity": ", then take the sum from 1",
            "half": ", then take the sum from 1 and halve it",
            "purity": "",
        }
        return f"Square each class's share and add the squares{then[self.form]}."

    @property
    def formula(self) -> str:
        forms = {"impurity": r"1 - \sum p_i^2", "half": r"\frac{1 - \sum p_i^2}{2}", "purity": r"\sum p_i^2"}
        return forms[self.form]

    def of(self, work: Work, counts: Iterable[Number]) -> Num:
        shares = _shares(counts)
        if work.slip(ONE_CLASS):
            shares = [max(shares)]
        agreement = total(p**2 for p in shares)
        if self.form == "purity" or work.slip(SUM_OF_SQUARES):
            return agreement
        return (1 - agreement) / 2 if self.form == "half" else 1 - agreement

    @staticmethod
    def mass(counts: Sequence[float]) -> float:
        """Rows times Gini impurity, with no working: for ranking many splits."""
        size = sum(counts)
        return size - sum(count * count for count in counts) / size


Measure: TypeAlias = Entropy | Gini


def class_counts(labels: Iterable[str], classes: Sequence[str] = ()) -> dict[str, int]:
    """Each class's count, in the order of `classes` and then of first appearance."""
    return dict.fromkeys(classes, 0) | Counter(labels)


def impurity(work: Work, measure: Measure, counts: Mapping[str, Number]) -> Num:
    """The impurity of a whole node, with its table of shares."""
    work.stage(f"{measure.name} of the whole set")
    size = total(counts.values())
    work.table(["Class", "Count", "Share"], [[name, n, ratio(n, size)] for name, n in counts.items()])
    if sum(map(bool, counts.values())) == 1:
        work.note("There is only one class, so the set is already pure and no split can improve it.")
    return work.step(
        measure.id,
        measure.of(work, counts.values()),
        label=f"{measure.name} of the whole set",
        why=measure.why,
        symbol=f"{measure.symbol}(S)",
        formula=measure.formula,
        unit=measure.unit,
    )


def _shares(counts: Iterable[Number]) -> list[Num]:
    present = [num(count) for count in counts if count]
    size = total(present).value
    return [ratio(count, size) for count in present]
