"""The hazard rows of the speed table: filling, every sampler and classifier, and whole models."""

import os
from collections.abc import Iterator
from functools import cache, partial
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.impute import KNNImputer
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import MinMaxScaler

from hazard_accuracy import NOT_FACTORS
from hazard_peers import CLASSIFIERS, SAMPLERS, fit_and_score
from speed_case import Case, in_two_sizes, upload

COLUMNS = 26
ROLES = {"label": "label", "positive": 1}
TREES_WITH_TARGETS = ["extra-trees", "random-forest", "balanced-forest", "gradient-boosting"]
# These have a target of their own, which is set on numbers alone. The others get mixed columns.
ON_NUMBERS = ["smote-enn", *TREES_WITH_TARGETS]
# Rows for the methods whose peers would take minutes on 100,000.
FEWER_ROWS = dict.fromkeys(["smote-enn", "enn", "knn", "tomek", "one-sided"], 40_000)
FEWER_ROWS |= dict.fromkeys(["neighbourhood-cleaning", "smote-tomek", "near-miss-2"], 20_000)
FEWER_ROWS |= dict.fromkeys(["cluster-centroids", "instance-hardness", "svm"], 20_000)
FEWER_ROWS |= dict.fromkeys(["mlp", "cnn", "gru", "lasso-logistic"], 20_000)


@cache
def write_sites(
    folder: Path, seed: int, rows: int, kind: str = "numbers", columns: int = COLUMNS, draw: int = 0
) -> tuple[Path, Any]:
    """Invented places of which 2% had an event, and their labels.

    `mixed` has three categories, six columns of a few whole numbers, and a tenth of its rows twice.
    `gaps` has 3% of its cells empty.
    """
    mixing = np.random.default_rng(seed).normal(0, 0.4, (6, columns))
    random = np.random.default_rng([seed, draw])
    values = random.normal(size=(rows, 6)) @ mixing + random.normal(0, 0.7, (rows, columns))
    danger = values[:, 0] + np.abs(values[:, 1]) + 0.5 * values[:, 2] * values[:, 3]
    danger += random.normal(0, 0.8, rows)
    table = pd.DataFrame(values.round(4)).add_prefix("f")
    if kind == "gaps":
        table = table.mask(random.random(table.shape) < 0.03)
    table["label"] = (danger > np.quantile(danger, 0.98)).astype(int)
    if kind == "mixed":
        for name in table.columns[3:6]:
            table[name] = np.array(list("abcde"))[np.digitize(table[name], [-1, -0.3, 0.3, 1])]
        for name in table.columns[6:12]:
            table[name] = table[name].round().astype(int)
        table = table.iloc[random.permutation(np.arange(rows) % (rows - rows // 10))]
    path = folder / f"sites-{kind}-{rows}-{columns}-{draw}.csv"
    table.to_csv(path, index=False)
    return path, table.label.to_numpy()


def resample_in_python(path: Path, name: str, seed: int) -> None:
    table = pd.read_csv(path)
    rows = MinMaxScaler().fit_transform(pd.get_dummies(table.drop(columns="label")))
    if name == "none":
        KNNImputer().fit_transform(rows)
    else:
        SAMPLERS[name](seed).fit_resample(rows, table.label)


def classify_in_python(train: Path, test: Path, name: str, seed: int) -> Any:
    return fit_and_score(pd.read_csv(train), pd.read_csv(test), None, CLASSIFIERS[name](seed), seed)


def sampler_case(title: str, name: str, path: Path, seed: int) -> Case:
    request = {"job": "resample", "file": str(path), "sampler": name, "seed": seed, **ROLES}
    return Case(title, request, partial(resample_in_python, path, name, seed))


def classifier_case(title: str, name: str, train: Path, test: tuple[Path, Any], seed: int) -> Case:
    method = {"classifier": name, "sampler": "none", "calibrate": False, "validate": False}
    return Case(
        title,
        {"job": "hazard", "file": str(train), "score": str(test[0]), "seed": seed} | ROLES | method,
        partial(classify_in_python, train, test[0], name, seed),
        itemgetter("probabilities"),
        partial(roc_auc_score, test[1]),
    )


def method_case(folder: Path, seed: int, name: str, rows: int) -> Case:
    kind = "gaps" if name == "none" else "numbers" if name in ON_NUMBERS else "mixed"
    train = write_sites(folder, seed, rows, kind)[0]
    title = f"{'KNN filling' if name == 'none' else f'`{name}`'}, {rows:,} {kind}"
    if name in CLASSIFIERS:
        return classifier_case(
            title, name, train, write_sites(folder, seed, rows, kind, draw=1), seed
        )
    return sampler_case(title, name, train, seed)


def real_cases(folder: Path, seed: int, data: Path) -> Iterator[Case]:
    for name in ["mammography", "spain-wildfires"]:
        table = pd.read_csv(data / "hazard" / f"{name}.csv")
        is_test, table = table.fold % 2 == 1, table.drop(columns=NOT_FACTORS, errors="ignore")
        train, test = folder / f"{name}-train.csv", folder / f"{name}-test.csv"
        table[~is_test].to_csv(train, index=False)
        table[is_test].to_csv(test, index=False)
        yield sampler_case(f"`smote-enn`, {name}", "smote-enn", train, seed)
        for method in TREES_WITH_TARGETS:
            scored = test, table.label[is_test]
            yield classifier_case(f"`{method}`, {name}", method, train, scored, seed)


def cases(folder: Path, seed: int) -> Iterator[Case]:
    yield in_two_sizes(partial(method_case, folder, seed, "none"), 10_000)
    for name in [*SAMPLERS, *CLASSIFIERS]:
        yield in_two_sizes(partial(method_case, folder, seed, name), FEWER_ROWS.get(name, 100_000))
    if "SEAWALL_DATA" in os.environ:
        yield from real_cases(folder, seed, Path(os.environ["SEAWALL_DATA"]))

    def automatic(rows: int) -> Case:
        path = write_sites(folder, seed, rows, columns=20)[0]
        steps = [*upload("hazard/data", path), {"click": "Build the model"}, {"find": ".verdict"}]
        return Case(f"Automatic hazard model, {rows:,} × 20, drop to verdict", {"steps": steps})

    yield in_two_sizes(automatic, 20_000)
    steps = [{"go": "#/hazard/data"}, {"click": "Try the example"}, {"find": ".verdict"}]
    yield Case("The hazard example", {"steps": steps})
