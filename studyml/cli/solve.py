"""`studyml solve KIND`: a sub-command for each kind, with options made from its typed inputs."""

from dataclasses import MISSING
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from studyml.cli import output
from studyml.problems import generate
from studyml.problems.inputs import Field, fields_of
from studyml.problems.registry import id_of, kind_ids, load
from studyml.tables.numerals import read_number, write_number
from studyml.working.document import Heading


class _Kinds(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return kind_ids()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if ctx.resilient_parsing and cmd_name not in kind_ids():
            return None
        kind = load(cmd_name)
        return _Solve(
            id_of(kind),
            callback=_any_kind.callback,
            params=[*map(_parameter, fields_of(kind)), *_any_kind.params],
            help=kind.__doc__,
            epilog=f"\b\nExample:\n  studyml solve {id_of(kind)} {kind.example}",
        )


class _Solve(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take `--counts 9 5` as `--counts 9,5`."""
        lists = {field.flag for field in fields_of(load(self.name or "")) if field.is_list}
        words: list[str] = []
        for word in args:
            if words[-2:-1] and words[-2] in lists and read_number(word.rstrip(",")) is not None:
                words[-1] = f"{words[-1].rstrip(',')},{word}"
            else:
                words.append(word)
        return super().parse_args(ctx, words)


def _parameter(field: Field) -> click.Parameter:
    if field.name == "data":
        return click.Argument(
            ["data"], required=False, metavar="[FILE]", type=click.Path(readable=False, allow_dash=True)
        )
    help = field.option.help
    if field.type is bool:
        return click.Option([f"{field.flag}/--no-{field.flag[2:]}"], default=None, help=help)
    if field.default not in (MISSING, None, ()) and not field.is_list:
        default = write_number(field.default) if isinstance(field.default, Fraction) else field.default
        help += f" Default: {default}."
    metavar = "|".join(field.choices) or ("A,B" if field.is_list else "TEXT" if field.type is str else "N")
    return click.Option(
        [field.flag, *(["-k"] if field.name == "k" else [])],
        metavar=metavar,
        help=help + (" Required." if field.required else ""),
        shell_complete=lambda ctx, parameter, typed: [c for c in field.choices if c.startswith(typed)],
    )


@click.command()
@click.option("--check", multiple=True, metavar="[ID=]ANSWER", help="Mark an answer, and show no solution.")
@click.option("--practice", is_flag=True, help="Work through it step by step in the app.")
@click.option(
    "-o", "--output", "out", type=click.Path(path_type=Path), help="Write a .pdf, .html, .md or .xml file."
)
@click.option("--force", is_flag=True, help="Overwrite that file if it exists.")
@output.full
@output.as_json
def _any_kind(
    check: tuple[str, ...],
    practice: bool,
    out: Path | None,
    force: bool,
    full: bool,
    as_json: bool,
    **options: Any,
) -> None:
    if bool(check) + practice + bool(out) > 1:
        raise click.UsageError("Give only one of --check, --practice and -o.")
    problem = generate.solve(click.get_current_context().command.name or "", **options)
    if check:
        from studyml.problems.answers import best_guess

        output.report(problem.check(best_guess(problem, check)), as_json)
    elif practice:
        from studyml.app.launch import open_problem

        open_problem(problem)
    elif out:
        from studyml.publish.worksheet import write_problem

        write_problem(problem, out, force, full=full)
        click.echo(f"Wrote {out}", err=as_json)
    elif not as_json:
        output.print_document([Heading((problem.title,)), *problem.solution(full)])
    if as_json and not check:
        from studyml.api import WorkedProblem

        output.print_json(WorkedProblem(problem).to_dict())


command = _Kinds(
    "solve",
    options_metavar="",
    subcommand_metavar="KIND [FILE] [OPTIONS]",
    help="Work a problem on your own numbers.\n\n"
    "FILE is a CSV, TSV, xlsx, ods or text table, the name of a built-in one, or - for standard input. "
    "`studyml solve KIND --help` shows a kind's options, with an example.",
)
