"""The hazard rows of the speed table: every sampler and classifier, and the automatic model."""

from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import MinMaxScaler

from hazard_peers import CLASSIFIERS, SAMPLERS, fit_and_score
from speed_case import Case

COLUMNS = 26
ROLES = {"label": "label", "positive": 1}
# Rows for the methods that have a target of their own. The others get 10,000.
LARGE = {"smote-enn": 40_000} | dict.fromkeys(
    ["extra-trees", "random-forest", "balanced-forest", "gradient-boosting"], 100_000
)


def write_sites(path: Path, seed: int, rows: int, columns: int = COLUMNS, draw: int = 0) -> Any:
    """Writes invented places of which 2% had an event, and gives their labels."""
    mixing = np.random.default_rng(seed).normal(0, 0.4, (6, columns))
    random = np.random.default_rng([seed, draw])
    values = random.normal(size=(rows, 6)) @ mixing + random.normal(0, 0.7, (rows, columns))
    danger = values[:, 0] + np.abs(values[:, 1]) + 0.5 * values[:, 2] * values[:, 3]
    danger += random.normal(0, 0.8, rows)
    labels = (danger > np.quantile(danger, 0.98)).astype(int)
    pd.DataFrame(values.round(4)).add_prefix("f").assign(label=labels).to_csv(path, index=False)
    return labels


def resample_in_python(path: Path, name: str, seed: int) -> None:
    table = pd.read_csv(path)
    rows = MinMaxScaler().fit_transform(table.drop(columns="label"))
    SAMPLERS[name](seed).fit_resample(rows, table.label)


def classify_in_python(train: Path, test: Path, name: str, seed: int) -> Any:
    return fit_and_score(pd.read_csv(train), pd.read_csv(test), None, CLASSIFIERS[name](seed), seed)


def cases(folder: Path, seed: int) -> Iterator[Case]:
    files = {}
    for rows in (10_000, 40_000, 100_000):
        train, test = folder / f"sites-{rows}.csv", folder / f"new-sites-{rows}.csv"
        write_sites(train, seed, rows)
        files[rows] = train, test, write_sites(test, seed, rows, draw=1)
    for name in SAMPLERS:
        rows = LARGE.get(name, 10_000)
        train = files[rows][0]
        request = {"job": "resample", "file": str(train), "sampler": name, "seed": seed, **ROLES}
        peer = partial(resample_in_python, train, name, seed)
        yield Case(f"Sampler `{name}`, {rows:,} × {COLUMNS}", request, peer)
    for name in CLASSIFIERS:
        rows = LARGE.get(name, 10_000)
        train, test, labels = files[rows]
        method = {"classifier": name, "sampler": "none", "calibrate": False, "validate": False}
        yield Case(
            f"Classifier `{name}`, {rows:,} × {COLUMNS}",
            {
                "job": "hazard",
                "file": str(train),
                "score": str(test),
                "seed": seed,
                **ROLES,
                **method,
            },
            partial(classify_in_python, train, test, name, seed),
            itemgetter("probabilities"),
            partial(roc_auc_score, labels),
        )
    path = folder / "automatic.csv"
    write_sites(path, seed, 20_000, 20)
    request = {"job": "hazard", "file": str(path), "seed": seed, **ROLES}
    yield Case("Automatic hazard model with validation, 20,000 × 20", request)
    steps = [{"go": "#/hazard/data"}, {"upload": str(path)}, {"click": "Build the model"}]
    yield Case(
        "Automatic hazard model through the controls, from drop to verdict", {"steps": steps}
    )
    steps = [{"go": "#/hazard/data"}, {"click": "Try the example"}]
    yield Case("The hazard example", {"steps": steps})
