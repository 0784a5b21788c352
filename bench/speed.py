"""Times the built page beside native Python, on inputs generated from a seed.

Usage: speed.py [SEED] [WORDS], where only the rows whose names match WORDS are run.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import capability_speed
import hazard_speed
import map_speed
import plan_speed
from speed_case import Case

RUNS = 3


def ask(browser: subprocess.Popen[str], request: dict[str, Any]) -> Any:
    assert browser.stdin and browser.stdout
    print(json.dumps(request), file=browser.stdin, flush=True)
    return json.loads(browser.stdout.readline())


def measure(browser: subprocess.Popen[str], case: Case) -> list[str]:
    """Seawall and the peer take turns, and each is given its median."""
    ours, peer_seconds, peer_answers = [], [], []
    for _ in range(RUNS):
        ours.append(ask(browser, case.request))
        if case.peer:
            start = time.perf_counter()
            peer_answers.append(case.peer())
            peer_seconds.append(time.perf_counter() - start)
    seconds = median(run["seconds"] for run in ours)
    cells = [
        case.name,
        f"{seconds:.2f} s" if seconds > 0.095 else f"{seconds * 1000:.0f} ms",
        "",
        "",
        "",
        "",
        "",
    ]
    if case.peer:
        cells[2:4] = f"{median(peer_seconds):.2f} s", f"{median(peer_seconds) / seconds:.1f}×"
    if case.score and case.read_reply:
        cells[4] = f"{case.score(case.read_reply(ours[0]['reply'])):.3f}"
        cells[5] = f"{median(map(case.score, peer_answers)):.3f}" if case.peer else ""
    if "stall" in ours[0]:
        stall = median(run["stall"] for run in ours)
        # The browser reports no task that is shorter than 50 ms.
        cells[6] = f"{stall:.0f} ms" if stall else "under 50 ms"
    return cells


def main(seed: str = "0", words: str = "") -> None:
    command = ["node", str(Path(__file__).parent / "browser.mjs")]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node,
    ):
        cases = [Case("The page is ready", {})]
        for job in (capability_speed, hazard_speed, map_speed, plan_speed):
            cases += job.cases(Path(folder), int(seed))
        print("| Job | Seawall | Peer | Ratio | Accuracy | Peer's accuracy | Longest stall |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        for case in cases:
            if re.search(words, case.name):
                print("| " + " | ".join(measure(node, case)) + " |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
