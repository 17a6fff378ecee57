"""`studyml list`."""

import click

from studyml.cli import output
from studyml.problems.inputs import conventions_of
from studyml.problems.registry import area_of, load, select
from studyml.topics import TOPICS


@click.command("list")
@output.as_json
def command(as_json: bool) -> None:
    """List the topics and their problem kinds."""
    kinds = {id: load(id) for id in select([])}
    if as_json:
        topics = [{"id": id, "title": title} for id, title in TOPICS.items()]
        described = [
            {
                "id": id,
                "topic": kind.topic,
                "area": area_of(id),
                "title": kind.title,
                "summary": kind.__doc__,
                "conventions": {field.name: list(field.option.sentences) for field in conventions_of(kind)},
            }
            for id, kind in kinds.items()
        ]
        output.print_json({"topics": topics, "kinds": described})
        return
    for topic, title in TOPICS.items():
        click.secho(f"{topic:<33}{title}", bold=True)
        for id, kind in kinds.items():
            if kind.topic == topic:
                click.echo(f"    {id:<29}{kind.title}")
