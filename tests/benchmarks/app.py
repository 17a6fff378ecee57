"""The app as a whole process in a pseudo-terminal: its first frame, its keys and its memory.

Each is measured on a first run, and with 100,000 logged reviews and 5,000 more cards.
"""

import os
import select
import subprocess
import sys
import termios
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from studyml.cards.deck import BUILT_IN, load_deck
from studyml.cards.writing import deck_text
from studyml.problems.generate import generate
from studyml.study.days import local_time
from studyml.study.items import card_item
from tests.benchmarks.long_history import write_history
from tests.benchmarks.yardstick import STUDYML
from tests.study.student import Clock

EMPTY = (sys.executable, "-c", "from textual.app import App; App().run()")
LAST_ROW = "\x1b[24;1H"
STARTS, CARDS, PROBLEMS = 21, 60, 5
PAUSE = 0.1


class Terminal:
    def __init__(self, command, home):
        self.keyboard, screen = os.openpty()
        termios.tcsetwinsize(screen, (24, 80))
        self.started = time.perf_counter()
        environment = os.environ | {"STUDYML_HOME": str(home), "TERM": "xterm-256color"}
        self.process = subprocess.Popen(command, stdin=screen, stdout=screen, stderr=screen, env=environment)
        os.close(screen)

    def until(self, text):
        """The seconds from the start, or from the latest key, until the text is drawn."""
        drawn = b""
        while text.encode() not in drawn:
            if not select.select([self.keyboard], [], [], 30)[0]:
                self.process.kill()
                raise RuntimeError(f"{text!r} was never drawn")
            drawn += os.read(self.keyboard, 1 << 16)
        return time.perf_counter() - self.started

    def press(self, keys, text):
        while select.select([self.keyboard], [], [], PAUSE)[0]:
            os.read(self.keyboard, 1 << 16)
        self.started = time.perf_counter()
        os.write(self.keyboard, keys.encode())
        return self.until(text)

    def close(self):
        """Quit, and return the most megabytes that the process held."""
        self.press("\x11", "\x1b[?1049l")
        peak = os.wait4(self.process.pid, 0)[2].ru_maxrss
        os.close(self.keyboard)
        return peak / (1e6 if sys.platform == "darwin" else 1e3)


def start(command, home, *texts):
    terminal = Terminal(command, home)
    times = [terminal.until(text) for text in texts]
    terminal.close()
    return times


def starts(home):
    """The empty app's time, and ours as multiples of it. They take turns, so as to meet the same load."""
    runs = [
        start(EMPTY, home, LAST_ROW) + start(STUDYML, home, LAST_ROW, "% ready") for _ in range(STARTS + 1)
    ]
    warm = [(empty, first / empty, filled / empty) for empty, first, filled in runs[1:]]
    return map(median, zip(*warm, strict=True))


def card_keys(home):
    terminal = Terminal((*STUDYML, "review", "--cram"), home)
    terminal.until("Show answer")
    times = [terminal.press(*key) for _ in range(CARDS) for key in ((" ", "Easy"), ("3", "Show answer"))]
    return times, terminal.close()


def problem_keys(home):
    """A digit's echo, a hint and a verdict, for each part."""
    problems = [generate("confusion-matrix", seed) for seed in range(PROBLEMS)]
    terminal = Terminal((*STUDYML, "practice", *(problem.code for problem in problems)), home)
    terminal.until("Type a")
    times = []
    for problem in problems:
        for part in problem.parts:
            times += [terminal.press("\x14", "Hint 1"), terminal.press(part.display[0], "↳")]
            if rest := part.display[1:]:
                terminal.press(rest, part.display)
            times.append(terminal.press("\r", "Finished" if part is problem.parts[-1] else "Type a"))
        terminal.press("\r", "Browse" if problem is problems[-1] else "Type a")
    return times, terminal.close()


def search_keys(home):
    terminal = Terminal(STUDYML, home)
    terminal.until("% ready")
    terminal.press("b", "Suspend or restore")
    times = [terminal.press(key, " of ") for key in ("entropy" + "\x7f" * 7 + "kernel" + "\x7f" * 6) * 2]
    return times, terminal.close()


def make_heavy(home):
    os.environ["STUDYML_HOME"] = str(home)
    notes = load_deck(BUILT_IN).notes
    copies = [replace(notes[n % len(notes)], id=f"copy-{n}") for n in range(5000)]
    (home / "copies.yaml").write_text(deck_text(copies), encoding="utf-8")
    keys = [card_item(card).key for card in load_deck().cards[:5000]]
    write_history(home / "progress.sqlite", keys, Clock(local_time()))


def main():
    with TemporaryDirectory() as folder:
        # An installed package has its bytecode, so both apps are given theirs.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        light, heavy = Path(folder, "light"), Path(folder, "heavy")
        make_heavy(heavy)
        for name, home in (("First run", light), ("100,000 reviews, 5,000 more cards", heavy)):
            empty, first, filled = starts(home)
            print(f"{name}\n  empty Textual app {1000 * empty:6.0f} ms")
            print(f"  first frame       {first:6.2f} times that")
            print(f"  plan filled in    {filled:6.2f} times that")
            for keys in (card_keys, problem_keys, search_keys):
                times, megabytes = keys(home)
                print(
                    f"  {keys.__name__.replace('_', ' '):18}{1000 * median(times):6.0f} ms median"
                    f"{1000 * quantiles(times, n=20)[-1]:5.0f} ms p95{megabytes:5.0f} MB"
                )


if __name__ == "__main__":
    main()
