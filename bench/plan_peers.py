"""Invented event records, and the forest that plan recommendations are measured against."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

KINDS = ["INUNDACION", "DESLIZAMIENTO", "VENDAVAL", "INCENDIO", "SEQUIA", "CRECIENTE", "OTRO"]


def sparse_records(rows: int, seed: int, columns: int = 24, plans: int = 14) -> tuple[Any, Any]:
    """Records as a national loss database keeps them: mostly empty, with heavy-tailed counts.

    No column is known to the ontology. Gives the events, and a table of which plans each used.
    """
    random = np.random.default_rng(seed)
    kind = random.choice(len(KINDS), rows, p=random.dirichlet(np.ones(len(KINDS))))
    province, size = random.integers(0, 30, rows), random.normal(size=rows)
    filling = random.normal(-2.2, 1.2, (len(KINDS), columns))[kind] + size[:, None]
    is_filled = random.logistic(size=(rows, columns)) < filling
    logs = np.maximum(size[:, None] + random.normal(2, 1.2, (rows, columns)), 0) * is_filled
    causes = random.normal(0.3, 0.3, (columns, plans)) * (random.random((columns, plans)) < 0.15)
    habits = random.normal(0, 0.7, (len(KINDS), plans))[kind]
    habits += random.normal(0, 0.4, (30, plans))[province]
    odds = random.normal(-2, 1, plans) + habits + (logs + 2 * is_filled) @ causes
    used = random.logistic(size=(rows, plans)) < odds
    used[np.arange(rows), (odds + random.gumbel(size=odds.shape)).argmax(axis=1)] = True
    counts = np.where(is_filled, np.round(np.exp(logs)), np.nan)
    events = pd.DataFrame(counts, columns=[f"dato_{column}" for column in range(columns)])
    events.insert(0, "provincia", [f"P{number}" for number in province])
    events.insert(0, "suceso", np.array(KINDS)[kind])
    events.insert(0, "event_id", [f"E{row}" for row in range(rows)])
    return events, pd.DataFrame(used, events.event_id, [f"ayuda_{plan}" for plan in range(plans)])


def uses_table(used: Any) -> Any:
    rows, plans = np.nonzero(used.to_numpy())
    return pd.DataFrame({"event_id": used.index[rows], "plan_id": used.columns[plans]})


def forest_scores(events: Any, used: Any, targets: Any) -> Any:
    """One forest for all plans. A gap is a value below all others, and a code is one-hot."""
    both = pd.concat([events, targets]).drop(columns="event_id")
    inputs = pd.get_dummies(both).astype(float).fillna(-1).to_numpy()
    forest = RandomForestRegressor(
        100, min_samples_leaf=3, max_features="sqrt", n_jobs=-1, random_state=0
    )
    return forest.fit(inputs[: len(events)], used).predict(inputs[len(events) :])


def scores_of(reply: Any, plans: Any) -> Any:
    """Seawall's order as scores, so that ties stay as it broke them."""
    places = [
        {ranked["plan"]: -place for place, ranked in enumerate(answer["plans"])}
        for answer in reply["recommendations"]
    ]
    return pd.DataFrame(places).reindex(columns=plans).fillna(-len(plans)).to_numpy()


def ndcg_at_5(scores: Any, used: Any) -> float:
    truth, discounts = used.to_numpy(float), 1 / np.log2(np.arange(2, 7))
    best_five = np.argsort(-scores, axis=1, kind="stable")[:, :5]
    found = np.take_along_axis(truth, best_five, axis=1) @ discounts
    return float(np.mean(found / (-np.sort(-truth, axis=1)[:, :5] @ discounts)))
