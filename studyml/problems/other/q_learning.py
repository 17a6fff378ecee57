from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from studyml.algorithms import q_learning
from studyml.algorithms.q_learning import COMPASS, Move, Values
from studyml.errors import InputError, unknown
from studyml.labels import Label, joined, listing
from studyml.maths.expression import Num, num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.tables.numerals import read_number, write_number
from studyml.working.figures import Network
from studyml.working.steps import Tabulation
from studyml.working.work import Work

Rows = tuple[tuple[str, ...], ...]

_MOST_STATES, _MOST_ACTIONS = 400, 40


class QLearning(Kind):
    """The discounted return, Q-learning updates along given moves, and the greedy action."""

    title = "Q-learning"
    topic = "reinforcement-learning"
    example = (
        '--grid "A,B,G; C,D,E" --terminal G --moves "A,right,0,B; B,right,100,G; A,right,0,B" --discount 0.9'
    )

    moves: Rows = option("Each move as state,action,reward,next state, with semicolons between.", default=())
    q: Rows = option(
        "Starting values as state,action,value, with semicolons between. Default: 0.", default=()
    )
    grid: Rows = option("The cells, row by row. The actions are then up, down, left and right.", default=())
    terminal: tuple[str, ...] = option("The states that end an episode.", default=())
    rewards: tuple[Fraction, ...] = option("In place of moves, rewards to find the return of.", default=())
    rate: Fraction = option("The learning rate α.", default=Fraction(1), least=0, most=1)
    discount: Fraction = option("The discount factor γ.", default=Fraction(9, 10), least=0, most=1)

    @cached_property
    def exits(self) -> dict[str, dict[str, str]]:
        cells = [cell for row in self.grid for cell in row]
        if len(set(cells)) < len(cells) or len(set(map(len, self.grid))) > 1:
            raise InputError('--grid needs rows of one length, and a name for each cell: "A,B,G; C,D,E".')
        return q_learning.exits(self.grid)

    @cached_property
    def path(self) -> list[Move]:
        path = []
        for number, row in enumerate(self.moves, start=1):
            if len(row) != 4 or (reward := read_number(row[2])) is None:
                raise InputError(f"Move {number} needs a state, action, reward and next state: A,right,0,B.")
            state, action = self._checked(row[0], row[1])
            if self.grid and row[3] not in self.exits:
                raise unknown("cell", row[3], self.exits)
            path.append(Move(state, action, reward, Label(row[3])))
        return path

    def _checked(self, state: str, action: str) -> tuple[Label, Label]:
        if state in self.terminal:
            raise InputError(f"{state} is terminal, so no action is taken there. Check --terminal.")
        if self.grid and state not in self.exits:
            raise unknown("cell", state, self.exits)
        if self.grid and action.casefold() not in COMPASS:
            raise unknown("action", action, COMPASS)
        return Label(state), Label(action.casefold() if self.grid else action)

    @cached_property
    def start(self) -> Values:
        """A state's actions are the grid's, or else those that --q lists, or else all that are named."""
        listed: dict[str, dict[str, Num]] = {}
        for row in self.q:
            if len(row) != 3 or (value := read_number(row[2])) is None:
                raise InputError(f"--q has '{','.join(row)[:40]}'. Give a state, action and value: A,up,2.")
            state, action = self._checked(row[0], row[1])
            listed.setdefault(state, {})[action] = num(value)
        states = dict.fromkeys([*self.exits, *listed, *(s for m in self.path for s in (m.state, m.next))])
        named = dict.fromkeys([*(a for own in listed.values() for a in own), *(m.action for m in self.path)])
        if len(states) > _MOST_STATES or len(named) > _MOST_ACTIONS:
            raise InputError(f"The limit is {_MOST_STATES} states and {_MOST_ACTIONS} actions.")
        for name in self.terminal:
            if name not in states:
                raise unknown("state", name, states)
        table = {
            state: dict.fromkeys(self.exits.get(state) or listed.get(state) or named, num(0))
            | listed.get(state, {})
            for state in states
            if state not in self.terminal
        }
        for move in self.path:
            table[move.state].setdefault(move.action, num(0))
        return table

    @cached_property
    def episode(self) -> list[Move]:
        """The moves up to the first break in the path."""
        return self.path[: min(self.breaks, default=len(self.path))]

    @cached_property
    def breaks(self) -> list[int]:
        """The numbers of the moves that the next does not follow on from."""
        return [number for number, (a, b) in enumerate(pairwise(self.path), start=1) if a.next != b.state]

    def solve(self, work: Work) -> None:
        if bool(self.moves) == bool(self.rewards):
            raise InputError(f"Give either --moves or --rewards. For example: {self.example}")
        rate, discount = work.given(self.rate, r"\alpha"), work.given(self.discount, r"\gamma")
        if self.rewards:
            worth = q_learning.discounted_return(work, self.rewards, discount, "of the rewards")
            work.conclude(f"These rewards, as they come, are worth {worth} now.")
            return
        span = f"of moves 1 to {len(self.episode)}" if self.episode[1:] else "of move 1"
        q_learning.discounted_return(work, [move.reward for move in self.episode], discount, span)
        q = q_learning.learn(work, self.start, self.path, rate, discount)
        if not self.grid and any(max(q[move.next].values()) < 0 for move in self.path if move.next in q):
            work.note(
                "Only the actions in the table were compared. List any others in --q, with the value 0."
            )
        state = self.path[0].state
        best = q[state][q_learning.greedy(work, q, state)]
        equals = [action for action, value in q[state].items() if value == best]
        preference = (
            f"has nothing to choose between {listing(equals)}, valuing each"
            if equals[1:]
            else f"now prefers {equals[0]}, which it values"
        )
        work.conclude(
            f"In {state} the agent {preference} at {best}. "
            "An update carries value back by only one move, so learning takes many episodes."
        )

    def reading(self) -> str:
        rate = "" if self.rewards else f" and the learning rate α = {write_number(self.rate)}"
        return f"The discount factor is γ = {write_number(self.discount)}{rate}."

    def givens(self) -> Iterable[Given]:
        if self.rewards:
            yield f"An agent receives the rewards {joined(map(write_number, self.rewards))}, in that order."
        else:
            if self.grid:
                arrows = dict.fromkeys((move.state, move.next, move.action) for move in self.path)
                yield Network(
                    "The grid, and the moves made", list(zip(*self.grid, strict=True)), list(arrows)
                )
            yield q_learning.tabulated(self.start)
            ends = (
                f" An episode ends in {listing(self.terminal, 'or')}, where $Q$ is 0."
                if self.terminal
                else ""
            )
            yield f"Starting from this table, update $Q$ by Q-learning straight after each move below.{ends}"
            yield Tabulation(
                ["Move", "State", "Action", "Reward", "Next state"],
                [[n, m.state, m.action, m.reward, m.next] for n, m in enumerate(self.path, start=1)],
            )
            if self.breaks:
                yield f"A new episode begins with move {listing([number + 1 for number in self.breaks])}."
        yield f"{self.reading()} In a return, the first reward is not discounted."

    def parts(self, work: Work) -> Sequence[str]:
        return ("return",) if self.rewards else ("q_*",)

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("grids", str)
        width = level.pick(2, 3, 3)
        cells = [Label(letter) for letter in "ABCDE"[: 2 * width - 1]]
        cells.insert(dice.choice([width - 1, 2 * width - 1]), goal := Label("G"))
        grid = (tuple(cells[:width]), tuple(cells[width:]))
        exits = q_learning.exits(grid)
        # The path is drawn backwards from the goal.
        visited: list[str] = [goal]
        for _ in range(level.pick(2, 3, 3)):
            options = [cell for cell in exits[visited[0]].values() if cell not in visited]
            require(options)
            visited.insert(0, dice.choice(options))
        pairs = list(pairwise(visited))
        if level is Level.HARD:
            pairs += pairs[1:2] + pairs[2:] * dice.integer(0, 1)
        prize, cost = dice.choice([10, 12, 15, 20]), dice.choice(level.pick([0, -1], [-1, -2], [-1, -2]))
        towards = {(cell, to): action for cell, own in exits.items() for action, to in own.items()}
        inputs = cls(
            moves=tuple((a, towards[a, b], str(prize if b == goal else cost), b) for a, b in pairs),
            q=tuple(
                (cell, action, str(value))
                for cell in cells
                if cell != goal
                for action, value in zip(
                    exits[cell], dice.sample(range(1, 10), len(exits[cell])), strict=True
                )
            ),
            grid=grid,
            terminal=(goal,),
            rate=Fraction(dice.choice(level.pick([5, 10], [4, 5, 6, 8], [4, 5, 6, 8])), 10),
            discount=Fraction(dice.choice([5, 6, 8, 9]), 10),
        )
        # An update that changes little could not be told from none.
        for move in inputs.episode:
            best = max(map(float, inputs.start[move.next].values())) if move.next != goal else 0
            gap = move.reward + inputs.discount * best - float(inputs.start[move.state][move.action])
            require(abs(gap) >= 0.75)
        first = dice.choice([("return",), ("target_1",)])
        parts = level.pick(
            (*first, "q_1", "q_2"),
            dice.choice([("return", "q_1", "q_3"), ("q_*",), ("q_1", "q_2", "action")]),
            (dice.choice(["return", "q_2"]), "q_3", "q_4", "q_5"),
        )
        return Draw(inputs, story, parts)
