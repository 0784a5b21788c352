"""What an analyst with Python would do instead of Seawall's default capability recipe."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from imblearn.ensemble import BalancedRandomForestClassifier
from lightgbm import LGBMClassifier
from numpy.typing import NDArray
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.impute import KNNImputer
from sklearn.linear_model import LogisticRegression

# A grade for each row, and the probability of every grade.
Answers = tuple[NDArray[np.int64], NDArray[np.float64]]


@dataclass
class Trial:
    """Rows by `entity` and `year`, in which the grades of the rows in `hidden` are blanked."""

    table: Any
    indicators: list[str]
    grades: list[int]
    hidden: NDArray[np.bool_]

    def last_grades(self) -> Any:
        earlier = self.table.groupby("entity").grade.shift()
        return earlier.groupby(self.table.entity).ffill()


Rater = Callable[[Trial], Answers]


def most_common(trial: Trial) -> Answers:
    return certain(trial, np.full(len(trial.table), trial.table.grade.mode()[0]))


def repeat_last(trial: Trial) -> Answers:
    return certain(trial, trial.last_grades().fillna(trial.table.grade.mode()[0]).to_numpy())


def certain(trial: Trial, grades: NDArray[Any]) -> Answers:
    return grades.astype(int), (grades[:, None] == trial.grades).astype(float)


def features(trial: Trial) -> Any:
    """Ranks and their running means, and the last grade where the hidden rows have one."""
    table = trial.table
    ranks = table[trial.indicators].rank(pct=True)
    ranks = pd.DataFrame(KNNImputer().fit_transform(ranks), index=table.index)
    means = ranks.groupby(table.entity).cumsum().div(table.groupby("entity").cumcount() + 1, axis=0)
    last = trial.last_grades()
    known = [last.fillna(table.grade.mean())] if last[trial.hidden].notna().any() else []
    return np.column_stack([ranks, means, *known])


def learner(model: Any) -> Rater:
    def rate(trial: Trial) -> Answers:
        inputs = features(trial)
        graded = trial.table.grade.notna().to_numpy()
        model.fit(inputs[graded], trial.table.grade[graded].astype(int))
        probabilities = np.zeros((len(inputs), len(trial.grades)))
        probabilities[:, np.searchsorted(trial.grades, model.classes_)] = model.predict_proba(
            inputs
        )
        return np.array(trial.grades)[probabilities.argmax(1)], probabilities

    return rate


BALANCED: dict[str, Any] = {"class_weight": "balanced", "random_state": 0}
PEERS: dict[str, Rater] = {
    "Most common grade": most_common,
    "Repeat the last grade": repeat_last,
    "LightGBM, class weights": learner(LGBMClassifier(verbose=-1, **BALANCED)),
    "Balanced random forest": learner(BalancedRandomForestClassifier(n_jobs=-1, random_state=0)),
    "Extra trees, class weights": learner(
        ExtraTreesClassifier(min_samples_leaf=3, n_jobs=-1, **BALANCED)
    ),
    "Logistic, class weights": learner(LogisticRegression(max_iter=2000, **BALANCED)),
}
