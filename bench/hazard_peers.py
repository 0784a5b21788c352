"""The reference libraries' version of each sampler and classifier, made from a seed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
from imblearn import combine, ensemble, over_sampling, under_sampling
from lightgbm import LGBMClassifier
from sklearn.ensemble import AdaBoostClassifier, ExtraTreesClassifier, RandomForestClassifier
from sklearn.impute import KNNImputer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    MinMaxScaler,
    QuantileTransformer,
    SplineTransformer,
    StandardScaler,
)
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

Maker = Callable[[int], Any]


def seeded(kind: Any, **options: Any) -> Maker:
    """Gives the method the seed, and every core, if it takes them."""

    def make(seed: int) -> Any:
        method = kind(**options)
        takes = method.get_params(deep=False)
        wanted = {"random_state": seed} | ({} if kind is LogisticRegression else {"n_jobs": -1})
        return method.set_params(**{key: value for key, value in wanted.items() if key in takes})

    return make


class Network:
    """Seawall's layers and training, in PyTorch."""

    def __init__(self, name: str, seed: int) -> None:
        self.name, self.seed = name, seed

    def fit(self, rows: Any, labels: Any) -> "Network":
        import torch

        from networks import fit_classifier, hazard_network

        torch.set_num_threads(1)
        torch.manual_seed(self.seed)
        self.network = hazard_network(self.name, rows.shape[1])
        descent = torch.optim.Adam(self.network.parameters(), lr=0.003)
        epochs = min(max(300_000 // len(rows), 10), 50)
        data = torch.tensor(rows).float(), torch.tensor(labels)
        fit_classifier(self.network, *data, descent, loss="CrossEntropy", epochs=epochs)
        return self

    def predict_proba(self, rows: Any) -> Any:
        import torch

        return self.network(torch.tensor(rows).float()).softmax(1).detach().numpy()


class RusBoost(ensemble.RUSBoostClassifier):
    """The library gives up if its very first round is no better than chance. This starts again."""

    def fit(self, rows: Any, labels: Any) -> Any:
        for _ in range(10):
            with suppress(ValueError):
                return super().fit(rows, labels)
            self.set_params(random_state=self.random_state + 1000)
        return super().fit(rows, labels)


SAMPLERS: dict[str, Maker] = {
    "random-under": seeded(under_sampling.RandomUnderSampler),
    "random-over": seeded(over_sampling.RandomOverSampler),
    "cluster-centroids": seeded(under_sampling.ClusterCentroids),
    **{f"near-miss-{n}": seeded(under_sampling.NearMiss, version=n) for n in (1, 2, 3)},
    "tomek": seeded(under_sampling.TomekLinks),
    "one-sided": seeded(under_sampling.OneSidedSelection),
    "enn": seeded(under_sampling.EditedNearestNeighbours),
    "neighbourhood-cleaning": seeded(under_sampling.NeighbourhoodCleaningRule),
    "instance-hardness": seeded(under_sampling.InstanceHardnessThreshold),
    "smote": seeded(over_sampling.SMOTE),
    "borderline-smote": seeded(over_sampling.BorderlineSMOTE),
    "adasyn": seeded(over_sampling.ADASYN),
    "smote-tomek": seeded(combine.SMOTETomek),
    "smote-enn": seeded(combine.SMOTEENN),
}

CLASSIFIERS: dict[str, Maker] = {
    "tree": seeded(DecisionTreeClassifier),
    "random-forest": seeded(RandomForestClassifier),
    "extra-trees": seeded(ExtraTreesClassifier),
    "adaboost": seeded(AdaBoostClassifier),
    "gradient-boosting": seeded(LGBMClassifier, verbose=-1),
    "logistic": seeded(LogisticRegression, max_iter=1000),
    "lasso-logistic": seeded(LogisticRegression, l1_ratio=1, solver="saga", max_iter=1000),
    "spline-logistic": lambda seed: make_pipeline(
        QuantileTransformer(n_quantiles=128, random_state=seed),
        SplineTransformer(),
        LogisticRegression(max_iter=1000),
    ),
    "svm": seeded(SVC),
    "linear-svm": seeded(LinearSVC),
    "knn": seeded(KNeighborsClassifier),
    "naive-bayes": seeded(GaussianNB),
    "mlp": lambda seed: Network("mlp", seed),
    "cnn": lambda seed: Network("cnn", seed),
    "gru": lambda seed: Network("gru", seed),
    "balanced-forest": seeded(ensemble.BalancedRandomForestClassifier),
    "rusboost": seeded(RusBoost),
    "easy-ensemble": seeded(ensemble.EasyEnsembleClassifier),
    "under-bagging": seeded(
        ensemble.BalancedBaggingClassifier, n_estimators=50, sampling_strategy=0.5, bootstrap=False
    ),
}


def fit_and_score(train: Any, test: Any, sampler: str | None, model: Any, seed: int) -> Any:
    """Fills, scales, resamples and fits on `train`, as Seawall does, and scores `test`."""
    encoded = pd.get_dummies(pd.concat([train, test]).drop(columns="label")).to_numpy(float)
    rows, labels = encoded[: len(train)], train.label.to_numpy()
    encoded = MinMaxScaler().fit(rows).transform(encoded)
    if np.isnan(encoded).any():
        encoded = KNNImputer().fit(encoded[: len(train)]).transform(encoded)
    rows, new_rows = encoded[: len(train)], encoded[len(train) :]
    standard = StandardScaler().fit(rows)
    if sampler in SAMPLERS:
        rows, labels = SAMPLERS[sampler](seed).fit_resample(rows, labels)
    elif sampler == "class-weights":
        model.set_params(class_weight="balanced")
    model.fit(standard.transform(rows), labels)
    if hasattr(model, "predict_proba"):
        return model.predict_proba(standard.transform(new_rows))[:, 1]
    return model.decision_function(standard.transform(new_rows))
