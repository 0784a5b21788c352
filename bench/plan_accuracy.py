"""Seawall's plan recommendations beside the peers, as NDCG at 5 over five folds.

Usage: plan_accuracy.py SCRIPT_RUNNER DATA_FOLDER
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from plan_peers import forest_scores, ndcg_at_5, scores_of, sparse_records, uses_table

DEFAULT = "Seawall, default"
# A random forest's NDCG at 5 on the FEMA events, which the default must beat.
FLOOR = 0.819

# From past events, the plans that they used, and targets, to a score for each target and plan.
Scorer = Callable[[Any, Any, Any], Any]


def seawall(runner: str, **options: Any) -> Scorer:
    def score(events: Any, used: Any, targets: Any) -> Any:
        with tempfile.TemporaryDirectory() as folder:
            tables = {"events": events, "uses": uses_table(used), "targets": targets}
            for name, table in tables.items():
                table.to_csv(f"{folder}/{name}.csv", index=False)
            files = {name: f"{folder}/{name}.csv" for name in tables}
            request = json.dumps({"job": "recommend", **files, **options})
            return scores_of(json.loads(subprocess.check_output([runner, request])), used.columns)

    return score


def most_used(_: Any, used: Any, targets: Any) -> Any:
    return np.tile(used.mean().to_numpy(), (len(targets), 1))


def cross_validate(scorer: Scorer, events: Any, used: Any, folds: Any) -> float:
    scores = np.zeros(used.shape)
    for fold in np.unique(folds):
        known, tested = folds != fold, folds == fold
        scores[tested] = scorer(events[known], used[known], events[tested])
    return ndcg_at_5(scores, used)


def tables(data: Path) -> dict[str, tuple[Any, Any, Any]]:
    fema = pd.read_csv(data / "plans/fema-events.csv")
    uses = pd.read_csv(data / "plans/fema-uses.csv")
    used = pd.crosstab(uses.event_id, uses.plan_id).loc[fema.event_id] > 0
    events, folds = fema.drop(columns=["date", "title", "plans", "fold"]), fema.fold.to_numpy()
    is_emptied = np.random.default_rng(0).random(events.shape) < 0.6
    is_emptied[:, 0] = False
    return {
        "FEMA": (events, used, folds),
        "FEMA, 60% emptied": (events.mask(is_emptied), used, folds),
        "Invented, 600 sparse": (*sparse_records(600, 1), np.arange(600) % 5),
        "Invented, 6,000 sparse": (*sparse_records(6000, 2), np.arange(6000) % 5),
    }


def main(runner: str, data: str) -> None:
    scorers = {
        DEFAULT: seawall(runner),
        "Seawall, as published": seawall(runner, recipe="published"),
        "Random forest": forest_scores,
        "Most used plans": most_used,
    }
    cases = tables(Path(data))
    print("| Method | " + " | ".join(cases) + " |\n|---|" + "--:|" * len(cases))
    figures = {}
    for name, scorer in scorers.items():
        figures[name] = [cross_validate(scorer, *case) for case in cases.values()]
        print(f"| {name} | " + " | ".join(f"{figure:.3f}" for figure in figures[name]) + " |")
    if figures[DEFAULT][0] <= FLOOR:
        sys.exit(f"The default does not beat {FLOOR} on the FEMA events.")


if __name__ == "__main__":
    main(*sys.argv[1:])
