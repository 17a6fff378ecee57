"""`studyml check`."""

import re

import click

from studyml.cli import output
from studyml.errors import InputError


# Unknown options are let through, and there is no -h, so that -0.5 and -theta are answers.
@click.command("check", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("code", required=False)
@click.argument("answers", nargs=-1, metavar="ANSWER...")
@click.option("--batch", metavar="FILE", help="Mark a table with the columns code, part and answer.")
@output.as_json
def command(code: str | None, answers: tuple[str, ...], batch: str | None, as_json: bool) -> None:
    """Mark answers to the problem that CODE names.

    Give them in the order of the parts, or as ID=ANSWER for any part or step.
    """
    for word in (code or "", *answers):
        if re.fullmatch(r"--[a-z][\w=-]*", word):
            raise click.NoSuchOption(word, possibilities=["--batch", "--json"])
    if batch and not code:
        _mark_batch(batch, as_json)
    elif code and answers and not batch:
        from studyml.problems.answers import in_order
        from studyml.problems.generate import from_code

        problem = from_code(code)
        output.report(problem.check(in_order(problem, answers)), as_json)
    else:
        raise InputError("Give a problem code and at least one answer, or else --batch FILE.")


def _mark_batch(source: str, as_json: bool) -> None:
    from studyml.marking.verdicts import Verdict
    from studyml.problems import batch
    from studyml.tables.reading import read_table

    table = read_table(source, batch.MOST_ANSWERS, verbatim=True)
    rows = batch.mark_table(table)
    if as_json:
        output.print_json(batch.as_records(table.columns, rows))
    else:
        click.echo(batch.as_csv(table.columns, rows), nl=False)
    if any(row.mark.verdict is not Verdict.CORRECT for row in rows):
        raise click.exceptions.Exit(1)
