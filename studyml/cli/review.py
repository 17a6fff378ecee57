"""`studyml review`."""

from pathlib import Path

import click

from studyml.cli import completion


@click.command("review")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...", shell_complete=completion.topics)
@click.option(
    "--deck",
    type=click.Path(path_type=Path, readable=False),
    help="Review this file or folder of cards alone.",
)
@click.option("--cram", is_flag=True, help="Ask every card, due or not, weakest first.")
def command(topics: tuple[str, ...], deck: Path | None, cram: bool) -> None:
    """Review flashcards. Space shows the answer, and 1-4 rate it."""
    from studyml.app.launch import open_review

    open_review(topics, deck, cram)
