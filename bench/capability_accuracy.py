"""Seawall's capability ratings beside the peers', on real tables.

Seawall only ever sees files whose test grades are blank, and scikit-learn scores its answers.
Usage: capability_accuracy.py SCRIPT_RUNNER DATA_FOLDER
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score, f1_score, roc_auc_score

from capability_peers import PEERS, Answers, Rater, Trial

TABLES = ["who-response", "worldriskindex-coping", "brazil-municipal-checklist"]
NOT_INDICATORS = {"entity", "name", "state", "year", "grade", "fold"}
DEFAULT = "Seawall, default"
# Macro-F1, AUC and kappa that the default must reach for new units of the WHO table.
WHO_FLOOR = (0.41, 0.84, 0.69)
# The same, as the mean over new units and next year: the best known peer of each, less 0.005.
WHO_MEAN_FLOOR = (0.505, 0.895, 0.745)

Figures = tuple[float, float, float]


def seawall(runner: str, **options: Any) -> Rater:
    def rate(trial: Trial) -> Answers:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "table.csv"
            trial.table[["entity", "year", "grade", *trial.indicators]].to_csv(file, index=False)
            roles = {"unit": "entity", "period": "year", "grade": "grade", "grades": trial.grades}
            request = {
                "job": "capability",
                "file": str(file),
                "validate": False,
                **roles,
                **options,
            }
            reply = subprocess.check_output([runner, json.dumps(request)])
        ratings = pd.DataFrame(json.loads(reply)["ratings"])
        return ratings.grade.to_numpy(int), np.array(ratings.probabilities.tolist())

    return rate


def new_units(table: Any) -> Iterator[tuple[Any, Any]]:
    if "fold" in table:
        folds = table.fold
    else:
        units = np.random.default_rng(0).permutation(table.entity.unique())
        folds = table.entity.map({unit: place % 5 for place, unit in enumerate(units)})
    for fold in sorted(folds.unique()):
        yield table, folds == fold


def next_year(table: Any) -> Iterator[tuple[Any, Any]]:
    for year in sorted(table.year[table.grade.notna()].unique())[1:][-3:]:
        rows = table[table.year <= year]
        yield rows, rows.year == year


def measure(table: Any, splits: list[tuple[Any, Any]], rater: Rater) -> Figures:
    indicators = [column for column in table if column not in NOT_INDICATORS]
    grades = sorted(int(grade) for grade in table.grade.dropna().unique())
    parts = []
    for rows, hidden in splits:
        blanked = rows.assign(grade=rows.grade.mask(hidden))
        answers, probabilities = rater(Trial(blanked, indicators, grades, hidden.to_numpy()))
        tested = (hidden & rows.grade.notna()).to_numpy()
        parts.append((rows.grade[tested].to_numpy(int), answers[tested], probabilities[tested]))
    truth, answers, probabilities = (np.concatenate(part) for part in zip(*parts, strict=True))
    present = [place for place, grade in enumerate(grades) if grade in truth]
    aucs = [roc_auc_score(truth == grades[place], probabilities[:, place]) for place in present]
    kappa = cohen_kappa_score(truth, answers, labels=grades, weights="quadratic")
    return f1_score(truth, answers, average="macro"), float(np.mean(aucs)), kappa


def compare(table: Any, raters: dict[str, Rater]) -> dict[str, list[Figures]]:
    """Prints and returns each rater's figures for new units and, given years, for next year."""
    table = table.sort_values(["entity", "year"])
    schemes = [splits for splits in (list(new_units(table)), list(next_year(table))) if splits]
    print(f"{'':28}" + "".join(f"{name:25}" for name in ["New units", "Next year"][: len(schemes)]))
    figures = {}
    for name, rater in raters.items():
        figures[name] = [measure(table, splits, rater) for splits in schemes]
        cells = [" / ".join(f"{value:.3f}" for value in scheme) for scheme in figures[name]]
        print(f"{name:28}" + "".join(f"{cell:25}" for cell in cells), flush=True)
    return figures


def meets_targets(figures: dict[str, list[Figures]]) -> bool:
    units, year = figures[DEFAULT]
    last_grade = figures["Repeat the last grade"][1]
    leads = np.all(np.mean([units, year], axis=0) >= WHO_MEAN_FLOOR)
    holds = np.all(np.array(units) >= WHO_FLOOR) and np.all(np.array(year) > last_grade)
    return bool(leads and holds)


def main(runner: str, data: str) -> None:
    ours = {DEFAULT: seawall(runner), "Seawall, as published": seawall(runner, recipe="published")}
    results = {}
    for name in TABLES:
        print(f"\n{name}: macro-F1 / AUC / kappa")
        results[name] = compare(pd.read_csv(Path(data) / f"capability/{name}.csv"), ours | PEERS)
    if not meets_targets(results["who-response"]):
        sys.exit("The default must reach both floors on who-response, and beat the last grade.")


if __name__ == "__main__":
    main(*sys.argv[1:])
