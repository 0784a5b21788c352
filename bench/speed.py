"""Times the built page beside native Python, on inputs generated from a seed.

Usage: speed.py [SEED] [WORDS], where only the rows whose names match WORDS are run.
SEAWALL_BROWSER=firefox uses Firefox, and SEAWALL_DATA names a folder of real tables.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Any

import capability_speed
import file_speed
import hazard_speed
import lesson_speed
import map_speed
import plan_speed
from speed_case import Case

RUNS = 3
# A peer that takes longer than this is timed once.
SLOW_PEER_SECONDS = 8
COLUMNS = ["Job", "Seawall", "Peer", "Ratio", "A tenth of the rows", "Growth"]
COLUMNS += ["Accuracy (peer's)", "Memory", "Stall"]


def ask(browser: subprocess.Popen[str], request: dict[str, Any]) -> Any:
    assert browser.stdin and browser.stdout
    print(json.dumps(request), file=browser.stdin, flush=True)
    return json.loads(browser.stdout.readline())


@dataclass
class Timing:
    runs: list[Any] = field(default_factory=list)
    peer_seconds: list[float] = field(default_factory=list)
    peer_answers: list[Any] = field(default_factory=list)

    def median_of(self, key: str) -> float:
        return float(median(run[key] for run in self.runs))

    def ratio(self) -> str:
        if not self.peer_seconds:
            return ""
        return f"{median(self.peer_seconds) / self.median_of('seconds'):.1f}×"


def measure(browser: subprocess.Popen[str], case: Case) -> Timing:
    """Seawall and the peer take turns."""
    timing = Timing()
    if case.prepare:
        case.prepare()
    for _ in range(RUNS):
        timing.runs.append(ask(browser, case.request))
        if case.without:
            timing.runs[-1]["seconds"] -= ask(browser, case.without)["seconds"]
        if case.peer and max(timing.peer_seconds, default=0) < SLOW_PEER_SECONDS:
            start = time.perf_counter()
            timing.peer_answers.append(case.peer())
            timing.peer_seconds.append(time.perf_counter() - start)
    return timing


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds > 0.095 else f"{seconds * 1000:.0f} ms"


def row_of(browser: subprocess.Popen[str], case: Case) -> dict[str, str]:
    timing = measure(browser, case)
    seconds, first = timing.median_of("seconds"), timing.runs[0]
    row = {"Job": case.name, "Seawall": duration(seconds), "Ratio": timing.ratio()}
    if case.peer:
        row["Peer"] = duration(median(timing.peer_seconds))
    if case.small:
        small = measure(browser, case.small)
        ratio = f", {small.ratio()}" if small.ratio() else ""
        row["A tenth of the rows"] = duration(small.median_of("seconds")) + ratio
        row["Growth"] = f"{seconds / small.median_of('seconds'):.0f}×"
    if case.score and case.read_reply:
        peers = f" ({median(map(case.score, timing.peer_answers)):.3f})" if case.peer else ""
        row["Accuracy (peer's)"] = f"{case.score(case.read_reply(first['reply'])):.3f}{peers}"
    if "megabytes" in first:
        row["Memory"] = f"{timing.median_of('megabytes'):,.0f} MB"
    if "stall" in first:
        row["Stall"] = f"{timing.median_of('stall'):.0f} ms"
    return row


def main(seed: str = "0", words: str = "") -> None:
    command = ["node", str(Path(__file__).parent / "browser.mjs")]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node,
    ):
        cases = [Case("The page is ready", {})]
        for job in (
            capability_speed,
            hazard_speed,
            map_speed,
            plan_speed,
            file_speed,
            lesson_speed,
        ):
            cases += job.cases(Path(folder), int(seed))
        print("| " + " | ".join(COLUMNS) + " |")
        print("|---|" + "--:|" * (len(COLUMNS) - 1))
        for case in cases:
            if re.search(words, case.name):
                row = row_of(node, case)
                print("| " + " | ".join(row.get(name, "") for name in COLUMNS) + " |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
