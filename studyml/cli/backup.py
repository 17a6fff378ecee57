"""`studyml backup`."""

from pathlib import Path

import click


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
def command(file: Path | None) -> None:
    """Copy your progress to FILE.

    Given a folder, or nothing for the current one, the copy is named after today's date. No file is ever
    written over. Your own decks are ordinary files, and are not part of the copy.
    """
    from studyml.study.backup import back_up
    from studyml.study.store import progress_file

    click.echo(f"Progress is backed up in {back_up(progress_file(), file or Path())}.")
