"""`studyml plan`."""

import click

from studyml.cli import completion
from studyml.errors import InputError


@click.command("plan")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...", shell_complete=completion.topics)
@click.option("--exam", metavar="DATE", help="The day of the exam, such as 2027-02-10 or '10 February'.")
@click.option("--minutes", type=int, metavar="N", help="Study time a day. A new plan has 30.")
@click.option("--all-topics", is_flag=True, help="Widen the plan to every topic, as a new plan is.")
@click.option("--clear", is_flag=True, help="Drop the plan and go back to ordinary spaced repetition.")
def command(
    topics: tuple[str, ...], exam: str | None, minutes: int | None, all_topics: bool, clear: bool
) -> None:
    """Plan towards an exam date, or show the plan.

    What you leave out stays as it is. Then `studyml` opens on each day's share of the work.
    """
    from contextlib import closing

    from studyml.study.items import topic_title
    from studyml.study.session import Study

    changing = bool(topics) or all_topics or exam is not None or minutes is not None
    if clear and changing:
        raise InputError("--clear drops the whole plan. Give it alone.")
    if topics and all_topics:
        raise InputError("Give either topics or --all-topics.")
    with closing(Study.open(read_only=not (changing or clear))) as study:
        if clear:
            study.clear_plan()
        elif changing:
            study.set_plan(exam, minutes, () if all_topics else topics or None)
        if not (outlook := study.outlook()):
            click.echo("No exam is planned, so study is ordinary spaced repetition.")
            click.echo("Plan one with `studyml plan --exam DATE`.")
            return
        click.echo(outlook.headline)
        if outlook.verdict != "over":
            click.echo(f"Topics: {'; '.join(map(topic_title, outlook.plan.topics)) or 'all'}.")
            click.echo(f"Met so far: {outlook.items - outlook.unmet:,} of {outlook.items:,} cards and kinds.")
            click.echo(f"Today: {study.sitting().remaining().sentence}")
        click.echo(outlook.sentence)
