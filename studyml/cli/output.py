"""Printing documents, JSON and marks."""

import shutil
import sys
import textwrap
from collections.abc import Mapping

import click
import msgspec

from studyml.marking.verdicts import Mark, Verdict
from studyml.publish.literal import printable
from studyml.working.document import Document

_WIDEST = 100

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
full = click.option("--full", is_flag=True, help="Write out repeated work, and every row of long tables.")


def print_document(document: Document) -> None:
    from studyml.publish.terminal import to_rich, to_text

    if not sys.stdout.isatty():
        click.echo(to_text(document))
        return
    from rich.console import Console

    Console().print(to_rich(document, min(shutil.get_terminal_size().columns, _WIDEST)))


def print_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value, enc_hook=str.__str__)).decode())


def report(marks: Mapping[str, Mark], as_json: bool) -> None:
    """Print the marks, and exit with 1 unless all are correct."""
    if as_json:
        print_json([{"id": id, **mark.to_dict()} for id, mark in marks.items()])
    else:
        for id, mark in marks.items():
            reading = f" (read as {mark.read_as})" if mark.read_as else ""
            click.echo(printable(f"{mark.verdict.sign} {id}: {mark.verdict}{reading}"))
            if mark.message.casefold() != f"{mark.verdict}.":
                click.echo(textwrap.indent(textwrap.fill(printable(mark.message), 78), "  "))
    if any(mark.verdict is not Verdict.CORRECT for mark in marks.values()):
        raise click.exceptions.Exit(1)
