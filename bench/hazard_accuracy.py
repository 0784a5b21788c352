"""Seawall's automatic hazard model beside the peers, on real tables.

Seawall trains on four folds and scores the fifth as a second file, and scikit-learn measures it.
Usage: hazard_accuracy.py SCRIPT_RUNNER DATA_FOLDER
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
from lightgbm import LGBMClassifier
from sklearn.metrics import average_precision_score, roc_auc_score

from hazard_peers import CLASSIFIERS, fit_and_score

TABLES = ["ecuador-landslides", "usgs-debris-flows", "mammography", "spain-wildfires"]
NOT_FACTORS = ["lon", "lat", "x_km", "y_km", "site_id", "fire", "fold"]
AUTOMATIC = "Seawall, automatic"
# The mean over the first three tables of the best AUC and average precision known for each, less 0.005.
FLOOR = (0.8587, 0.522)

# From a training table, a test table and a seed to the test rows' scores.
Scorer = Callable[[Any, Any, int], Any]


def seawall(runner: str, **options: Any) -> Scorer:
    def score(train: Any, test: Any, seed: int) -> Any:
        with tempfile.TemporaryDirectory() as folder:
            files = {"file": f"{folder}/train.csv", "score": f"{folder}/test.csv"}
            train.to_csv(files["file"], index=False)
            test.drop(columns="label").to_csv(files["score"], index=False)
            roles = {"label": "label", "positive": 1, "validate": False, "seed": seed}
            request = json.dumps({"job": "hazard", **files, **roles, **options})
            return np.array(json.loads(subprocess.check_output([runner, request]))["probabilities"])

    return score


def peer(sampler: str | None, make: Callable[[int], Any]) -> Scorer:
    return lambda train, test, seed: fit_and_score(train, test, sampler, make(seed), seed)


def read_tables(data: str, names: list[str]) -> list[Any]:
    return [pd.read_csv(Path(data) / f"hazard/{name}.csv") for name in names]


def measure(table: Any, scorer: Scorer, seed: int = 0) -> tuple[float, float, float]:
    """The folds' mean AUC and average precision, and the mean score over the event rate."""
    rows = table.drop(columns=NOT_FACTORS, errors="ignore")
    figures, total = [], 0.0
    for fold in sorted(table.fold.unique()):
        test = rows[table.fold == fold]
        scores = scorer(rows[table.fold != fold], test, 5 * seed + int(fold))
        figures.append([f(test.label, scores) for f in (roc_auc_score, average_precision_score)])
        total += scores.sum()
    auc, precision = np.mean(figures, axis=0)
    return auc, precision, total / table.label.sum()


def slow_boosting(seed: int) -> Any:
    options = {"n_estimators": 300, "learning_rate": 0.03, "num_leaves": 8, "extra_trees": True}
    return LGBMClassifier(verbose=-1, random_state=seed, **options)


def main(runner: str, data: str) -> None:
    scorers = {
        AUTOMATIC: seawall(runner),
        "SMOTE + ENN, extra trees": peer("smote-enn", CLASSIFIERS["extra-trees"]),
        "Balanced random forest": peer(None, CLASSIFIERS["balanced-forest"]),
        "LightGBM, defaults": peer(None, CLASSIFIERS["gradient-boosting"]),
        "LightGBM, slow and small": peer(None, slow_boosting),
        "Spline logistic": peer(None, CLASSIFIERS["spline-logistic"]),
    }
    tables = read_tables(data, TABLES)
    print(
        f"\nAUC / average precision\n\n| Method | {' | '.join(TABLES)} | Mean of the first three |"
    )
    print("|---" * (len(TABLES) + 2) + "|")
    results = {}
    for name, scorer in scorers.items():
        results[name] = np.array([measure(table, scorer) for table in tables])
        cells = [
            f"{row[0]:.3f} / {row[1]:.3f}" for row in [*results[name], results[name][:3].mean(0)]
        ]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    ours = results[AUTOMATIC]
    print(f"\nSeawall's mean probability over the event rate: {ours[:, 2].round(2)}")
    if np.any(ours[:3, :2].mean(0) < FLOOR) or np.any(abs(ours[:, 2] - 1) > 0.2):
        sys.exit(f"The automatic model must reach {FLOOR}, within a fifth of the event rate.")


if __name__ == "__main__":
    main(*sys.argv[1:])
