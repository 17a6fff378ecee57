"""`studyml restore`."""

from pathlib import Path

import click


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Bring back the progress in a backup.

    The progress that it replaces is kept as a backup of its own, so this can be undone.
    """
    from studyml.study.backup import restore
    from studyml.study.store import progress_file

    kept = restore(progress_file(), file)
    click.echo(f"Progress is restored from {file}.")
    if kept:
        click.echo(f"The progress that it replaced is kept in {kept}.")
