"""The `studyml` command. Each sub-command is the `command` of one module here, loaded on demand."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import click

from studyml.errors import InputError, unknown

COMMANDS = (
    "review",
    "practice",
    "exam",
    "plan",
    "stats",
    "list",
    "show",
    "check",
    "solve",
    "worksheet",
    "cards",
    "backup",
    "restore",
)
_OBJECTS_BETWEEN_SWEEPS = 100_000


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"{__name__}.{cmd_name}").command
            return command
        if ctx.resilient_parsing:
            return None
        raise unknown("command", cmd_name, COMMANDS, see="studyml --help")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _refusing(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _refusing(ctx):
            return super().invoke(ctx)


@contextmanager
def _refusing(ctx: click.Context) -> Iterator[None]:
    """Whatever the user can mend ends in a line or two, and the exit status 2."""
    try:
        yield
    except InputError as error:
        raise _Refusal(str(error)) from error
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        path = (error.ctx or ctx).command_path
        raise _Refusal(f"{error.format_message()}\nSee `{path} --help`.") from error
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        # Python would try the unwritten output again as it exits, and fail with another status.
        with suppress(OSError):
            sys.stdout.close()
        raise _Refusal("The disk is full, so the output is cut short. Free some space.") from error


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="studyml", prog_name="studyml")
@click.pass_context
def studyml(ctx: click.Context) -> None:
    """Flashcards, worked examples and fair marking for a classical machine-learning course.

    With no command, open the app on today's plan.
    """
    if ctx.invoked_subcommand is None:
        from studyml.app.launch import open_home

        open_home()


def main() -> None:
    # Imports and working make many small objects and no cycles; the default collector rescans them often.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    # Spare Python its last sweep through every object, which is a tenth of a command's time.
    atexit.register(gc.freeze)
    # Our arrays are tiny, and starting a pool of threads doubles the cost of importing NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A redirected stream on Windows defaults to a code page that has no Σ or −.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    studyml(prog_name="studyml")
