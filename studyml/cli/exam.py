"""`studyml exam`."""

import click

from studyml.cli import completion


@click.command("exam")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...", shell_complete=completion.topics)
@click.option("--minutes", type=int, default=60, metavar="N", help="The length of the paper. Default: 60.")
@click.option("--new", is_flag=True, help="Set a new paper, though one is unfinished.")
def command(topics: tuple[str, ...], minutes: int, new: bool) -> None:
    """Sit a timed mock exam, or go on with an unfinished one.

    With no topics, it is on those of the exam plan, or else on all of them.
    """
    from studyml.app.launch import open_exam

    open_exam(topics, minutes, new)
