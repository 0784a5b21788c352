"""Writes the reference libraries' answers on small generated inputs, for the tests of `learn`."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.stats import friedmanchisquare
from sklearn import metrics
from sklearn.impute import KNNImputer
from sklearn.preprocessing import MinMaxScaler

from hazard_peers import CLASSIFIERS, SAMPLERS
from networks import (
    ACTIVATIONS,
    OPTIMIZERS,
    Autoencoder,
    classifier,
    fit_classifier,
    hazard_network,
)

FIXTURES = Path(__file__).parent.parent / "crates/learn/tests/fixtures"
LOSSES = ["CrossEntropy", "Weighted", "Focal", "AdaptiveFocal", "Wafl"]
RATE = 0.05
# One step shows the gradient. Three show what the optimiser and the adaptive weights remember.
STEPS = (1, 3)

Fixture = dict[str, Any]


def listed(values: Any) -> Any:
    """Nested lists of short numbers, with `None` for a gap."""
    if np.ndim(values):
        return [listed(value) for value in values]
    return None if np.isnan(values) else float(f"{values:.7g}")


def flat(tensors: list[torch.Tensor]) -> Any:
    return listed(torch.cat([tensor.detach().flatten() for tensor in tensors]).numpy())


def classifier_steps() -> Fixture:
    sizes = [3, 5, 4, 3]
    torch.manual_seed(1)
    features = torch.randn(21, sizes[0])
    labels = torch.tensor([0] * 12 + [1] * 6 + [2] * 3)
    choices = [(loss, "Sgd", "Relu") for loss in LOSSES]
    choices += [("Wafl", optimizer, name) for optimizer in OPTIMIZERS for name in ACTIVATIONS]
    cases = []
    for loss, optimizer, activation in dict.fromkeys(choices):
        for steps in STEPS:
            torch.manual_seed(2)
            network = classifier(sizes, activation)
            before = flat(list(network.parameters()))
            descent = OPTIMIZERS[optimizer](network.parameters(), lr=RATE)
            fit_classifier(network, features, labels, descent, loss=loss, epochs=steps)
            names = {"loss": loss, "optimizer": optimizer, "activation": activation}
            cases.append({**names, "steps": steps, "after": flat(list(network.parameters()))})
    inputs = {"features": listed(features.numpy()), "labels": labels.tolist()}
    return {**inputs, "sizes": sizes, "rate": RATE, "before": before, "cases": cases}


def autoencoder_parameters(model: Autoencoder) -> Any:
    encoder, decoder = model.encoder, model.decoder
    joined = torch.cat([encoder.weight_ih_l0, encoder.weight_hh_l0], 1)
    recurrent = [joined, encoder.bias_hh_l0, decoder.weight_hh_l0, decoder.bias_hh_l0]
    return flat([*recurrent, *model.output.parameters()])


def autoencoder_steps() -> Fixture:
    torch.manual_seed(3)
    lengths = torch.randint(1, 6, (19,))
    histories = torch.rand(19, 5, 4)
    cases = []
    for activation in ("Relu", "Tanh"):
        for optimizer in ("Sgd", "Adam"):
            for steps in STEPS:
                torch.manual_seed(4)
                model = Autoencoder(4, 3, activation.lower())
                before = autoencoder_parameters(model)
                descent = OPTIMIZERS[optimizer](model.parameters(), lr=RATE)
                for _ in range(steps):
                    descent.zero_grad()
                    model.loss(histories, lengths).backward()
                    descent.step()
                names = {"optimizer": optimizer, "activation": activation}
                cases.append({**names, "steps": steps, "after": autoencoder_parameters(model)})
    rows = torch.cat([history[:n] for history, n in zip(histories, lengths, strict=True)])
    inputs = {"features": listed(rows.numpy()), "lengths": lengths.tolist()}
    return {**inputs, "code_size": 3, "rate": RATE, "before": before, "cases": cases}


def front_steps() -> list[Fixture]:
    torch.manual_seed(7)
    features, labels = torch.randn(19, 4), torch.arange(19) % 2
    fixtures = []
    for name, front, sizes in [
        ("cnn", {"Convolution": {"filters": 2}}, [4, 4, 2]),
        ("gru", {"Gru": {"units": 4}}, [4, 2]),
    ]:
        network = hazard_network(name, 4, width=2)
        ordered = list(network.parameters())
        if name == "gru":
            # Seawall keeps each bias beside its weights.
            ordered[1], ordered[2] = ordered[2], ordered[1]
        before = flat(ordered)
        descent = OPTIMIZERS["Sgd"](network.parameters(), lr=RATE)
        fit_classifier(network, features, labels, descent, loss="CrossEntropy", epochs=3)
        inputs = {"features": listed(features.numpy()), "labels": labels.tolist(), "front": front}
        training = {"sizes": sizes, "rate": RATE, "optimizer": "Sgd", "steps": 3}
        fixtures.append({**inputs, **training, "before": before, "after": flat(ordered)})
    return fixtures


def deterministic_methods() -> Fixture:
    """What the samplers keep and the classifiers answer, on rows with no ties in distance."""
    random = np.random.default_rng(8)
    labels = random.choice(3, 240, p=[0.6, 0.27, 0.13])
    table = (random.normal(size=(240, 3)) + labels[:, None] * [0.9, 0.5, 0]).round(4)
    kept = {}
    for name in ["tomek", "enn", "near-miss-1", "near-miss-2", "near-miss-3"]:
        sampler = SAMPLERS[name](0)
        sampler.fit_resample(MinMaxScaler().fit_transform(table), labels)
        kept[name] = sorted(sampler.sample_indices_.tolist())
    answers = {}
    exact = ["adaboost", "logistic", "lasso-logistic", "knn", "naive-bayes", "svm", "linear-svm"]
    for name in exact:
        model = CLASSIFIERS[name](0)
        model.set_params(**({"tol": 1e-7} if "logistic" in name else {}))
        model.fit(table[:200], labels[:200] > 0)
        if "svm" in name:
            answers[name] = listed(1 / (1 + np.exp(-model.decision_function(table[200:]))))
        else:
            answers[name] = listed(model.predict_proba(table[200:])[:, 1])
    # With several columns, small nodes have equally good splits, and the choice among them is random.
    tree = CLASSIFIERS["tree"](0).fit(table[:200, :1], labels[:200] > 0)
    answers["tree"] = listed(tree.predict_proba(table[200:, :1])[:, 1])
    return {"table": listed(table), "labels": labels.tolist(), "kept": kept, "answers": answers}


def filling() -> Fixture:
    random = np.random.default_rng(5)
    table = (random.normal(size=(70, 6)) * [1, 10, 100, 1000, 0.1, 5]).round(4)
    table[random.random(table.shape) < 0.15] = np.nan
    scaler = MinMaxScaler().fit(table)
    filled = scaler.inverse_transform(KNNImputer().fit_transform(scaler.transform(table)))
    return {"table": listed(table), "filled": listed(filled)}


def scores() -> Fixture:
    random = np.random.default_rng(6)
    # Class 3 is only predicted and class 4 never occurs, and rounding makes ties.
    truth = random.choice(3, 80, p=[0.1, 0.3, 0.6])
    predicted = np.where(random.random(80) < 0.6, truth, random.choice(4, 80))
    ranked = (random.random(80) + 0.4 * (truth == 1)).round(1)
    events, alarms = truth == 1, predicted == 1
    recalls = metrics.recall_score(events, alarms, average=None)
    blocks = (random.random((6, 4)) + [0, 0.2, 0.4, 0.6]).round(1)
    return {
        "average_precision": metrics.average_precision_score(events, ranked),
        "brier": metrics.brier_score_loss(events, ranked / 2),
        "precision": metrics.precision_score(events, alarms),
        "recall": recalls[1],
        "f1": metrics.f1_score(events, alarms),
        "g_mean": np.sqrt(recalls.prod()),
        "plain_kappa": metrics.cohen_kappa_score(events, alarms),
        "blocks": listed(blocks),
        "friedman_p": friedmanchisquare(*blocks.T).pvalue,
        "truth": truth.tolist(),
        "predicted": predicted.tolist(),
        "scores": listed(ranked),
        "accuracy": metrics.accuracy_score(truth, predicted),
        "macro_f1": metrics.f1_score(truth, predicted, average="macro"),
        "kappa": metrics.cohen_kappa_score(truth, predicted, weights="quadratic"),
        "auc": metrics.roc_auc_score(truth == 1, ranked),
    }


if __name__ == "__main__":
    FIXTURES.mkdir(parents=True, exist_ok=True)
    for make in (
        classifier_steps,
        autoencoder_steps,
        front_steps,
        deterministic_methods,
        filling,
        scores,
    ):
        text = json.dumps(make(), separators=(",", ":"))
        (FIXTURES / f"{make.__name__}.json").write_text(text + "\n")
