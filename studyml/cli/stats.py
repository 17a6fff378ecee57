"""`studyml stats`."""

import click


@click.command("stats")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(as_json: bool) -> None:
    """Show readiness by topic, recent work, what is due and recurring slips."""
    import shutil
    from contextlib import closing

    from msgspec import json

    from studyml.study.session import Study

    with closing(Study.open(read_only=True)) as study:
        progress = study.progress()
    if as_json:
        click.echo(json.format(json.encode(progress).decode()))
        return
    from studyml.publish.terminal import to_text
    from studyml.study.report import report

    click.echo(to_text(report(progress), shutil.get_terminal_size().columns))
