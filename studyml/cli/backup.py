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
    from datetime import date

    from studyml.study.backup import back_up, free_name
    from studyml.study.store import progress_file

    target = file or Path()
    if target.is_dir():
        target = free_name(target / f"studyml-{date.today()}.sqlite")
    back_up(progress_file(), target)
    click.echo(f"Progress is backed up in {target}.")
