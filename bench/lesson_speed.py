"""The rows of the speed table for lessons, as an old laptop would run them."""

from collections.abc import Iterator
from pathlib import Path

from speed_case import Case

# Each lesson's code without its seed, and its last step.
LESSONS = {"1A": 7, "2HAA": 6, "3AA": 7, "4AA": 7, "5AA": 8, "6A": 5, "7EA": 8}


def cases(_: Path, seed: int) -> Iterator[Case]:
    for number, (code, steps) in enumerate(LESSONS.items(), 1):
        request = {"steps": [{"lesson": f"{code}{seed}", "steps": steps}], "slowdown": 4}
        yield Case(f"Lesson {number}, slowed 4×: its slowest step", request)
