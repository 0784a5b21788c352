"""The capability rows of the speed table, and the published recipe in PyTorch."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from sklearn.impute import KNNImputer
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import MinMaxScaler

from networks import Autoencoder, classifier, fit_classifier, switch_on
from speed_case import Case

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


def published_in_pytorch(path: Path) -> Any:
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
    return network(codes).softmax(1).detach().numpy()


def auc_before_last_period(truth: Any, probabilities: Any) -> float:
    rows = np.arange(len(truth)) % PERIODS == PERIODS - 2
    aucs = [roc_auc_score(truth[rows] == k, probabilities[rows, k]) for k in range(GRADES)]
    return float(np.mean(aucs))


def probabilities_of(reply: Any) -> Any:
    return np.array([rating["probabilities"] for rating in reply["ratings"]])


def cases(folder: Path, seed: int) -> Iterator[Case]:
    torch.manual_seed(seed)
    for units, gap_share in [(200, 0.0), (4052, 0.0), (4052, 0.03)]:
        path = folder / f"published-{units}-{gap_share}.csv"
        truth = write_panel(path, seed, units, 1, gap_share)
        gaps = ", 3% gaps" if gap_share else ""
        options = {"recipe": "published", "validate": False, "seed": seed}
        yield Case(
            f"Capability as published, {units:,} × {PERIODS} × {INDICATORS}{gaps}",
            {"job": "capability", "file": str(path), **ROLES, **options},
            partial(published_in_pytorch, path),
            probabilities_of,
            partial(auc_before_last_period, truth),
        )
    for units, periods, gap_share in [(405, 8, 0.03), (4052, 1, 0.0), (4052, 8, 0.03)]:
        path = folder / f"default-{units}-{periods}.csv"
        write_panel(path, seed, units, periods, gap_share)
        graded = "all graded, 3% gaps" if gap_share else "last year graded"
        name = f"Default capability with validation, {units:,} × {PERIODS} × {INDICATORS}, {graded}"
        yield Case(name, {"job": "capability", "file": str(path), "seed": seed, **ROLES})
    steps = [{"click": "Use my file"}, {"upload": str(path)}, {"click": "Rate districts"}]
    yield Case("The same file through the controls, from drop to verdict", {"steps": steps})
    yield Case("The capability example", {"steps": [{"click": "Try the example"}]})
    yield from insight_cases(folder, seed)


def insight_cases(folder: Path, seed: int) -> Iterator[Case]:
    path = folder / "explained.csv"
    write_panel(path, seed, 500, PERIODS, 0.03)
    rating = {"job": "capability", "file": str(path), "validate": False, "seed": seed, **ROLES}
    yield Case(f"Insight: rating 500 × {PERIODS} × {INDICATORS}, without validation", rating)
    yield Case("Insight: the same, and SHAP for all 500", rating | {"explain": True})
    steps: list[dict[str, Any]] = [{"click": "Use my file"}, {"upload": str(path)}]
    steps += [{"click": "Rate districts"}, {"see": "Find a district"}, {"see": "Saved"}]
    steps += [{"restart": True}, {"click": "Why?"}, {"see": "From a typical"}]
    yield Case("Insight: SHAP for one of them, from click to waterfall", {"steps": steps})
    path = folder / "indexed.csv"
    write_panel(path, seed, 12_500, 1, 0.03)
    indicators = [name for name in pd.read_csv(path, nrows=1) if name not in ROLES.values()]
    index = {"job": "index", "file": str(path), "unit": ROLES["unit"], "period": ROLES["period"]}
    index |= {"higher_is_better": indicators, "weights": "critic"}
    yield Case(f"Insight: CRITIC index, 100,000 × {INDICATORS}", index)
