"""Shell completion of names."""

import click

from studyml.problems.registry import kind_ids
from studyml.topics import TOPICS


def kinds(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [name for name in kind_ids() if name.startswith(typed)]


def topics(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [name for name in TOPICS if name.startswith(typed)]


def topics_and_kinds(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return topics(ctx, parameter, typed) + kinds(ctx, parameter, typed)
