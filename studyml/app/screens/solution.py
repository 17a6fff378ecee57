"""A problem with its worked solution."""

from studyml.app.keys import bindings, key
from studyml.app.screens.reading import Reading
from studyml.app.widgets.sheet import RULE, Passage
from studyml.app.worker import work
from studyml.problems.problem import Problem

_MOST_ENTRIES_IN_FULL = 2000


class Solution(Reading):
    """The working that would earn full marks. Work that repeats is shown once, and then as a table."""

    BINDINGS = bindings(key("f", "full", "In full", "Write out all the repeated work, or shorten it again"))

    def __init__(self, problem: Problem, *, example: bool = False) -> None:
        super().__init__(f"{'Worked example' if example else 'Solution'} · {problem.title}")
        self._problem, self._example, self._full = problem, example, False

    async def load(self) -> None:
        """It opens at the working, with the question above, unless the question is new to the reader."""
        question, solution = await work(
            lambda: (self._problem.statement(), self._problem.solution(self._full))
        )
        if self._example:
            advice = Passage(
                "Read how this one is done. Then press Enter to try one with other numbers.", "near"
            )
            self.reader.show([advice, Passage(question), RULE, Passage(solution)])
        else:
            self.reader.show([Passage(question), RULE, Passage(solution)], keep=2)

    async def action_full(self) -> None:
        if len(self._problem.work.entries) > _MOST_ENTRIES_IN_FULL:
            self.host.say("In full, this is too long for the screen. Use `studyml solve` with --full.")
            return
        self._full = not self._full
        await self.load()
