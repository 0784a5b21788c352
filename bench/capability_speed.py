"""The capability rows of the speed table, and the published recipe in PyTorch."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shap
import torch
from sklearn.impute import KNNImputer
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import MinMaxScaler

from networks import Autoencoder, classifier, fit_classifier, switch_on
from speed_case import Case, in_two_sizes, upload

PERIODS, INDICATORS, GRADES = 8, 24, 5
ROLES = {"unit": "unit", "period": "year", "grade": "grade", "grades": list(range(GRADES))}


def write_panel(path: Path, seed: int, units: int, graded_periods: int, gap_share: float) -> Any:
    """Writes invented histories whose latest periods are graded, and gives every true grade."""
    random = np.random.default_rng(seed)
    steps = random.normal(0, 0.2, (units, PERIODS, 4))
    factors = (random.normal(size=(units, 1, 4)) + steps.cumsum(1)).reshape(-1, 4)
    loadings = random.normal(0, 0.4, (4, INDICATORS)) + np.array([[0.8], [0], [0], [0]])
    values = factors @ loadings + random.normal(0, 0.6, (len(factors), INDICATORS))
    values[:, ::4] = np.exp(values[:, ::4] / 2)
    values[random.random(values.shape) < gap_share] = np.nan
    merit = factors[:, 0] + random.normal(0, 0.3, len(factors))
    truth = np.digitize(merit, np.quantile(merit, [0.04, 0.15, 0.4, 0.75]))
    table = pd.DataFrame(values.round(4)).add_prefix("x")
    table.insert(0, "unit", np.repeat([f"u{unit}" for unit in range(units)], PERIODS))
    table.insert(1, "year", np.tile(np.arange(2011, 2011 + PERIODS), units))
    table["grade"] = pd.Series(truth, dtype="Int64").where(table.year > 2018 - graded_periods)
    table.to_csv(path, index=False)
    return truth


def train_in_pytorch(path: Path) -> tuple[Any, Any, Any]:
    """The scaled histories, the encoder and the classifier."""
    # Layers this small run faster on one thread than on several.
    torch.set_num_threads(1)
    table = pd.read_csv(path)
    scaled = MinMaxScaler().fit_transform(table.drop(columns=["unit", "year", "grade"]))
    if np.isnan(scaled).any():
        scaled = KNNImputer().fit_transform(scaled)
    histories = torch.tensor(scaled, dtype=torch.float32).reshape(-1, PERIODS, INDICATORS)
    lengths = torch.full((len(histories),), PERIODS)
    autoencoder = Autoencoder(INDICATORS, 3, "relu")
    encoder, decoder = autoencoder.encoder, autoencoder.decoder
    switch_on([encoder.weight_ih_l0, encoder.weight_hh_l0], encoder.bias_hh_l0)
    switch_on([decoder.weight_hh_l0], decoder.bias_hh_l0)
    optimizer = torch.optim.Adam(autoencoder.parameters(), lr=0.001)
    for _ in range(100):
        for members in torch.randperm(len(histories)).split(64):
            optimizer.zero_grad()
            autoencoder.loss(histories[members], lengths[members]).backward()
            optimizer.step()
    codes = autoencoder.encoder(histories)[0].detach().reshape(len(table), -1)
    graded = torch.tensor(table.grade.notna().to_numpy())
    labels = torch.tensor(table.grade.dropna().to_numpy(int))
    network = classifier([3, 7, 5, 5, 3, GRADES], "Relu")
    for layer in network[:-1:2]:
        switch_on([layer.weight], layer.bias)
    fit_classifier(network, codes[graded], labels, torch.optim.Adam(network.parameters(), lr=0.005))
    return histories, autoencoder.encoder, network


def published_in_pytorch(path: Path) -> Any:
    histories, encoder, network = train_in_pytorch(path)
    return network(encoder(histories)[0]).softmax(2).flatten(0, 1).detach().numpy()


@cache
def explainer_of(path: Path) -> tuple[Any, Any]:
    """As in Seawall, a player is an indicator's whole history, and there are 16 background units.

    A row for the library says, for each indicator, whose history to take.
    """
    histories, encoder, network = train_in_pytorch(path)

    @torch.no_grad()
    def expected_grade(owners: Any) -> Any:
        mixed = histories[torch.tensor(owners).long(), :, torch.arange(INDICATORS)].transpose(1, 2)
        shares = network(encoder(mixed)[0][:, -1]).softmax(1)
        return (shares @ torch.arange(GRADES).float()).numpy()

    units = np.arange(len(histories), dtype=float)[:, None].repeat(INDICATORS, 1)
    explainer = shap.PermutationExplainer(expected_grade, units[:16])
    explain = partial(explainer, max_evals=64, silent=True)
    # The library compiles its loops on first use.
    explain(units[:2])
    return explain, units


def explain_in_python(path: Path) -> None:
    explain, units = explainer_of(path)
    explain(units)


def auc_before_last_period(truth: Any, probabilities: Any) -> float:
    rows = np.arange(len(truth)) % PERIODS == PERIODS - 2
    aucs = [roc_auc_score(truth[rows] == k, probabilities[rows, k]) for k in range(GRADES)]
    return float(np.mean(aucs))


def probabilities_of(reply: Any) -> Any:
    return np.array([rating["probabilities"] for rating in reply["ratings"]])


def cases(folder: Path, seed: int) -> Iterator[Case]:
    torch.manual_seed(seed)
    published = {
        "job": "capability",
        "recipe": "published",
        "validate": False,
        "seed": seed,
    } | ROLES

    def panel(units: int, graded_periods: int, gap_share: float) -> tuple[Path, Any]:
        path = folder / f"panel-{units}-{graded_periods}-{gap_share}.csv"
        return path, write_panel(path, seed, units, graded_periods, gap_share)

    def as_published(units: int) -> Case:
        path, truth = panel(units, 1, 0)
        return Case(
            f"Capability as published, {units:,} × {PERIODS} × {INDICATORS}",
            published | {"file": str(path)},
            partial(published_in_pytorch, path),
            probabilities_of,
            partial(auc_before_last_period, truth),
        )

    def rated(units: int) -> list[dict[str, Any]]:
        steps = upload("capability/data", panel(units, PERIODS, 0.03)[0])
        return [*steps, {"click": "Rate districts"}, {"find": ".verdict"}]

    def by_default(units: int) -> Case:
        name = f"Default rating, {units:,} × {PERIODS} × {INDICATORS}, 3% gaps, drop to verdict"
        return Case(name, {"steps": rated(units)})

    def explained(units: int) -> Case:
        path = panel(units, 1, 0)[0]
        rating = published | {"file": str(path)}
        name, peer = f"SHAP for {units:,} districts", partial(explain_in_python, path)
        prepare = partial(explainer_of, path)
        return Case(name, rating | {"explain": True}, peer, without=rating, prepare=prepare)

    def indexed(rows: int) -> Case:
        request = {"job": "index", "file": str(panel(rows // PERIODS, 1, 0.03)[0])}
        indicators = [f"x{number}" for number in range(INDICATORS)]
        method = {"unit": "unit", "period": "year", "higher_is_better": indicators}
        return Case(
            f"CRITIC index, {rows:,} × {INDICATORS}", request | method | {"weights": "critic"}
        )

    yield in_two_sizes(as_published, 4052)
    yield in_two_sizes(by_default, 4052)
    yield in_two_sizes(explained, 1000)
    why: list[dict[str, Any]] = [{"restart": True}, {"click": "Why?"}, {"see": "From a typical"}]
    yield Case("SHAP for one of 405 districts, click to chart", {"steps": rated(405) + why})
    yield in_two_sizes(indexed, 100_000)
    example = [{"click": "Try the example"}, {"find": ".verdict"}]
    yield Case("The capability example", {"steps": example})
