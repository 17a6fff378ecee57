"""A fitness function typed as a formula in x."""

from functools import lru_cache

from studyml.algorithms.genetic import Fitness
from studyml.errors import InputError
from studyml.marking.reader.parser import Name, Operation, Tree, parse
from studyml.marking.reader.text import plain_maths
from studyml.marking.reader.tokens import Dialect, Names, Numeral
from studyml.marking.typed import Unreadable
from studyml.maths.expression import Num, compute, num


@lru_cache(maxsize=64)
def read_fitness(text: str) -> Fitness:
    if text.casefold() == "ones":
        return None
    try:
        tree = parse(plain_maths(text.rpartition("=")[2]), Dialect(Names(["x"], are_symbols=True)), None)
    except Unreadable as cause:
        raise InputError(f"--fitness takes ones, or a formula in x such as 15x - x^2. {cause}") from cause
    return lambda x: _value(tree, x)


def _value(tree: Tree, x: Num) -> Num:
    if isinstance(tree, Name):
        return x
    if isinstance(tree, Numeral):
        return num(tree.value)
    match tree:
        case Operation("+" | "*" as sign, (first, *rest)):
            result = _value(first, x)
            for operand in rest:
                match sign, operand:
                    case "+", Operation("negative", (inner,)):
                        result -= _value(inner, x)
                    case "*", Operation("reciprocal", (inner,)):
                        result /= _value(inner, x)
                    case _:
                        result = result + _value(operand, x) if sign == "+" else result * _value(operand, x)
            return result
        case Operation("^", (base, exponent)):
            return _value(base, x) ** _value(exponent, x)
        case Operation("negative", (operand,)):
            return -_value(operand, x)
        case Operation("reciprocal", (operand,)):
            return 1 / _value(operand, x)
        case Operation("sqrt" | "abs" | "exp" | "min" | "max" as function, operands):
            return compute(function, *(_value(operand, x) for operand in operands))
    raise InputError("--fitness can use arithmetic, powers, sqrt, abs, exp, min and max, and nothing else.")
