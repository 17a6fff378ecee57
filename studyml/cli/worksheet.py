"""`studyml worksheet`: sheets to hand out."""

import gc
import random
import sys
from pathlib import Path
from typing import Any

import click

from studyml.cli import completion
from studyml.errors import InputError

_MOST_QUESTIONS = 200
_MOST_VARIANTS = 1000
_MOST_IN_ALL = 20_000
_LONGEST_TITLE = 200
_OBJECTS_BETWEEN_SWEEPS = 500_000


def _choice(*options: str) -> click.Choice[str]:
    return click.Choice(options, case_sensitive=False)


@click.command("worksheet")
@click.argument("names", nargs=-1, metavar="[TOPIC|KIND]...", shell_complete=completion.topics_and_kinds)
@click.option(
    "-o", "--output", type=Path, required=True, metavar="FILE", help="A .pdf, .html, .md or .xml file."
)
@click.option(
    "-n", "--count", type=click.IntRange(0, _MOST_QUESTIONS), metavar="N", help="Problems.  [default: 5]"
)
@click.option(
    "--theory", type=click.IntRange(0, _MOST_QUESTIONS), default=0, metavar="N", help="Theory questions."
)
@click.option("--deck", type=Path, metavar="PATH", help="Take the theory from this deck alone.")
@click.option("--level", type=_choice("easy", "exam", "hard"), default="exam", show_default=True)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same file.")
@click.option(
    "--variants",
    type=click.IntRange(1, _MOST_VARIANTS),
    default=1,
    metavar="N",
    help="Copies with different numbers.",
)
@click.option("--key", type=_choice("none", "answers", "solutions"), default="solutions", show_default=True)
@click.option("--separate-key", is_flag=True, help="Put the key in NAME-key, beside the sheet.")
@click.option("--title", default="Worksheet", help="The heading.")
@click.option("--codes/--no-codes", default=True, help="Print problem codes. A code reveals its solution.")
@click.option("--paper", type=_choice("a4", "letter"), default="a4", show_default=True)
@click.option("--space/--no-space", default=True, help="Leave room to work in a PDF.")
@click.option("--force", is_flag=True, help="Replace existing files.")
def command(
    names: tuple[str, ...],
    output: Path,
    count: int | None,
    theory: int,
    deck: Path | None,
    level: str,
    seed: int | None,
    variants: int,
    force: bool,
    **layout: Any,
) -> None:
    """Write a worksheet as PDF, a self-checking web page, Markdown or Moodle XML.

    \b
    studyml worksheet decision-trees -n 4 --theory 3 -o week5.pdf
    studyml worksheet bayes --variants 30 --separate-key --no-codes -o homework.pdf
    """
    # A sheet makes a few hundred thousand objects that it keeps, and sweeping them is a tenth of its time.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    from studyml.publish.sheets.plan import make_plan
    from studyml.publish.worksheet import Layout, write_worksheets

    if deck and not theory:
        raise InputError("--deck supplies theory questions. Say how many with --theory N.")
    if len(layout["title"]) > _LONGEST_TITLE:
        raise InputError(f"The title is too long. Keep it to {_LONGEST_TITLE} characters.")
    if ((count or 0) + theory) * variants > _MOST_IN_ALL:
        raise InputError(f"That is over {_MOST_IN_ALL:,} questions in all. Lower -n or --variants.")
    seed = random.randrange(1_000_000) if seed is None else seed
    plan = make_plan(names, count, theory, level, seed, deck)
    hidden = variants == 1 or not sys.stderr.isatty()
    progress: Any = click.progressbar(
        length=variants, label="Variants", show_pos=True, file=sys.stderr, hidden=hidden
    )
    with progress:
        paths = write_worksheets(plan, Layout(**layout), output, variants, force, lambda: progress.update(1))
    written = (
        " and ".join(map(str, paths)) if len(paths) <= 2 else f"{len(paths)} files, {paths[0]} to {paths[-1]}"
    )
    click.echo(f"Wrote {written} (seed {seed}).")
