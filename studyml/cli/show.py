"""`studyml show`."""

from collections.abc import Sequence
from difflib import get_close_matches

import click

from studyml import api
from studyml.cli import completion, output
from studyml.problems.kind import Level
from studyml.working.document import Heading


@click.command("show", context_settings={"ignore_unknown_options": True})
@click.argument("name", metavar="KIND|CODE", shell_complete=completion.kinds)
@click.argument("conventions", nargs=-1, metavar="[--CONVENTION VALUE]...")
@click.option("--seed", type=int, help="The same seed gives the same problem.")
@click.option("--level", type=click.Choice(Level, case_sensitive=False), help="Default: exam.")
@click.option("--solution", is_flag=True, help="Print the worked solution too.")
@output.full
@output.as_json
def command(
    name: str,
    conventions: Sequence[str],
    seed: int | None,
    level: Level | None,
    solution: bool,
    full: bool,
    as_json: bool,
) -> None:
    """Print a random problem of a kind, or the one that a code names.

    `studyml solve KIND --help` lists the kind's conventions, such as --log-base e.
    """
    problem = api.find(name, seed, level, **_paired(conventions))
    if as_json:
        output.print_json(api.WorkedProblem(problem).to_dict())
        return
    worked = [Heading(("Solution",)), *problem.solution(full)] if solution or full else []
    output.print_document([problem.heading(), *problem.question(), *worked])
    if not worked:
        click.echo(f"\nCheck your answers: studyml check {problem.code} ANSWER...")


def _paired(words: Sequence[str]) -> dict[str, str]:
    pieces = [piece for word in words for piece in word.split("=", 1)]
    flags, values = pieces[::2], pieces[1::2]
    own = [flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")]
    for flag in flags:
        if near := get_close_matches(flag, own, n=1, cutoff=0.8):
            raise click.NoSuchOption(flag, possibilities=near)
    if len(flags) != len(values) or not all(flag.startswith("--") for flag in flags):
        raise click.UsageError(f"Unexpected '{' '.join(words)}'. Give one kind or code.")
    return {flag[2:].replace("-", "_"): value for flag, value in zip(flags, values, strict=True)}
