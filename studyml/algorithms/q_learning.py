"""The discounted return, and Q-learning from given moves."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from studyml.labels import Label
from studyml.maths.expression import Num, either, maximum, named, num, total
from studyml.working.steps import Cell, Slip, Tabulation
from studyml.working.work import Work

Values: TypeAlias = Mapping[str, Mapping[str, Num]]
"""Q by state and action. A terminal state has no entry."""

COMPASS = {Label("up"): (-1, 0), Label("down"): (1, 0), Label("left"): (0, -1), Label("right"): (0, 1)}
"""The actions on a grid, each with its change of row and column."""

NO_DISCOUNT = Slip(
    "no-discount",
    "later value that is not discounted",
    r"What comes one move later is worth only $\gamma$ times as much.",
)
FIRST_REWARD_DISCOUNTED = Slip(
    "first-reward-discounted",
    "the first reward discounted too",
    r"The immediate reward counts in full: the powers of $\gamma$ start from 0.",
)
NEXT_ACTION_TAKEN = Slip(
    "next-action-taken",
    "the value of the action taken next, which is SARSA's rule",
    "Q-learning uses the best action in the next state, whatever the agent goes on to do.",
)
OLD_VALUE_KEPT = Slip(
    "old-value-kept",
    "a share of the whole target added to the old value",
    "The step is a share of the gap between the target and the old value.",
)
STALE_TABLE = Slip(
    "stale-table",
    "an update that uses the starting table",
    "Each update takes effect at once, so later moves see the new value.",
)


class Move(Struct, frozen=True):
    state: str
    action: str
    reward: Fraction
    next: str


def exits(grid: Sequence[Sequence[str]]) -> dict[str, dict[str, str]]:
    """Where each action leads from each cell, less those that would leave the grid."""
    places = {(i, j): cell for i, row in enumerate(grid) for j, cell in enumerate(row)}
    return {
        cell: {
            action: places[i + di, j + dj]
            for action, (di, dj) in COMPASS.items()
            if (i + di, j + dj) in places
        }
        for (i, j), cell in places.items()
    }


def discounted_return(work: Work, rewards: Sequence[Fraction], discount: Num, of: str) -> Num:
    work.stage("The discounted return")
    if discount != 1 and rewards[1:] and work.slip(NO_DISCOUNT):
        discount = num(1)
    first = int(discount != 1 and work.slip(FIRST_REWARD_DISCOUNTED))
    return work.step(
        "return",
        total(
            (discount**k if k > 1 else discount) * reward if k else reward
            for k, reward in enumerate(rewards, start=first)
        ),
        label=f"The discounted return {of}",
        why=r"The first reward counts in full, and each later one takes one more factor of $\gamma$.",
        symbol=r"\text{return}",
        formula=r"r_1 + \gamma r_2 + \gamma^2 r_3 + \cdots",
    )


def learn(work: Work, start: Values, moves: Sequence[Move], rate: Num, discount: Num) -> Values:
    """The table after an update for each move in turn."""
    q = {state: dict(actions) for state, actions in start.items()}
    rows: list[list[Cell]] = []
    for number, move in work.each(enumerate(moves, start=1), worked=4):
        work.stage(f"Move {number}: {move.action} from {move.state} to {move.next}")
        following = moves[number] if number < len(moves) and moves[number].state == move.next else None
        is_stale = q[move.state][move.action] != start[move.state][move.action] and work.slip(STALE_TABLE)
        old = named((start if is_stale else q)[move.state][move.action], f"Q({move.state}, {move.action})")
        best = _best(work, number, move, following, q, start) if move.next in q else None
        target = _target(work, number, move, best, discount)
        if rate == 1:
            new, formula = target, "y"
        else:
            new = either(old + rate * (target - old), (1 - rate) * old + rate * target)
            formula = rf"{old.symbol} + \alpha (y - {old.symbol})"
        if old and work.slip(OLD_VALUE_KEPT):
            new = old + rate * target
        q[move.state][move.action] = work.step(
            f"q_{number}",
            new,
            was=old,
            label=f"$Q({move.state}, {move.action})$ after move {number}",
            why=r"Move the old value a share $\alpha$ of the way to the target.",
            symbol=f"Q'({move.state}, {move.action})",
            formula=formula,
        )
        rows.append([number, move.state, move.action, old, target, q[move.state][move.action]])
    work.stage("The new table")
    work.table(["Move", "State", "Action", "Old $Q$", "Target", "New $Q$"], rows)
    table = tabulated(q)
    work.table(table.header, table.rows, table.caption)
    return q


def _best(work: Work, number: int, move: Move, following: Move | None, q: Values, start: Values) -> Num:
    best, at_first = maximum(q[move.next].values()), max(start[move.next].values())
    if following and q[move.next][following.action] != best and work.slip(NEXT_ACTION_TAKEN):
        best = q[move.next][following.action]
    elif at_first != best and work.slip(STALE_TABLE):
        best = at_first
    return work.step(
        f"best_{number}",
        best,
        label=f"At move {number}, the highest $Q$ in the next state",
        why="Take the best of the next state's actions, as the table stands now.",
        symbol=rf"\max_a Q({move.next}, a)",
    )


def _target(work: Work, number: int, move: Move, best: Num | None, discount: Num) -> Num:
    reward = named(move.reward, "r")
    if best is None:
        target, why = reward, "Nothing follows a terminal state, so the target is the reward alone."
    else:
        target, why = (
            reward + discount * best,
            "The target is the reward plus the discounted best next value.",
        )
        if discount != 1 and best and work.slip(NO_DISCOUNT):
            target = reward + best
    return work.step(f"target_{number}", target, label=f"The target of move {number}", why=why, symbol="y")


def greedy(work: Work, q: Values, state: str) -> str:
    return work.choose(
        "action",
        q[state],
        label=f"The greedy action in {state} after the last move",
        why="The greedy policy takes the action with the highest $Q$.",
    )


def tabulated(q: Values) -> Tabulation:
    used = dict.fromkeys(action for own in q.values() for action in own)
    actions = [action for action in COMPASS | used if action in used]
    rows: list[list[Cell]] = [
        [state, *(own.get(action, "–") for action in actions)] for state, own in q.items()
    ]
    return Tabulation(["State", *actions], rows, "$Q$ by state and action")
