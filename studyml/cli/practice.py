"""`studyml practice`."""

import click

from studyml.cli import completion


@click.command("practice")
@click.argument("names", nargs=-1, metavar="[TOPIC|KIND|CODE]...", shell_complete=completion.topics_and_kinds)
def command(names: tuple[str, ...]) -> None:
    """Work numerical problems, with new numbers each time.

    A code opens the very problem that it names. With no names, choose from a list.
    """
    from studyml.app.launch import open_practice

    open_practice(names)
