"""The rows of the speed table for plan recommendations."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from plan_peers import forest_scores, ndcg_at_5, scores_of, sparse_records, uses_table
from speed_case import Case, in_two_sizes

ONTOLOGY = Path(__file__).parent.parent / "assets/ontology"
TYPED = "Many homes flooded, roads closed, no deaths"


def forest_from_files(events: str, uses: str, targets: str) -> Any:
    past, records = pd.read_csv(events), pd.read_csv(uses)
    used = pd.crosstab(records.event_id, records.plan_id).loc[past.event_id]
    scores = forest_scores(past, used, pd.read_csv(targets))
    return pd.DataFrame(scores, columns=used.columns)


def in_order(used: Any, scores: Any) -> float:
    return ndcg_at_5(pd.DataFrame(scores).reindex(columns=used.columns).to_numpy(), used)


def read_scores(plans: Any, reply: Any) -> Any:
    return pd.DataFrame(scores_of(reply, plans), columns=plans)


def office_records(rows: int, seed: int) -> Any:
    """Events in the ontology's own terms, each with a report and about 20 of 60 facts."""
    random = np.random.default_rng(seed)
    events, used = sparse_records(rows, seed, columns=60, plans=26)
    properties = pd.read_csv(ONTOLOGY / "properties.csv").query("scale == 'log'")
    events.columns = ["event_id", "hazard", "place", *random.choice(properties.id, 60, False)]
    hazards = pd.read_csv(ONTOLOGY / "hazards.csv").id
    events["hazard"] = hazards[events.hazard.astype("category").cat.codes * 2 + 2].to_numpy()
    words = pd.read_csv(ONTOLOGY / "thesauri.csv").words_en.str.split(";").str[0]
    events["report"] = [", many ".join(random.choice(words, 6)) for _ in range(rows)]
    events["plans_used"] = ["; ".join(used.columns[row]) for row in used.to_numpy()]
    return events


def cases(folder: Path, seed: int) -> Iterator[Case]:
    def recommended(rows: int) -> Case:
        events, used = sparse_records(rows + rows // 10, seed)
        tables = {
            "events": events[:rows],
            "uses": uses_table(used[:rows]),
            "targets": events[rows:],
        }
        files = {name: str(folder / f"{name}-{rows}.csv") for name in tables}
        for name, table in tables.items():
            table.to_csv(files[name], index=False)
        return Case(
            f"Plans for {rows // 10:,} events, learned from {rows:,} × 26",
            {"job": "recommend", **files},
            partial(forest_from_files, **files),
            partial(read_scores, used.columns),
            partial(in_order, used[rows:]),
        )

    yield in_two_sizes(recommended, 10_000)
    path = folder / "office.csv"
    office_records(10_000, seed).to_csv(path, index=False)
    steps = [{"go": "#/plans/events"}, {"upload": [str(path)]}, {"click": "Import"}, {"keep": True}]
    steps += [{"click": "Find similar"}, {"see": "recorded events"}]
    yield Case("10,000 past events with reports, drop to advice", {"steps": steps})
    typed = [*steps, {"see": "Saved"}, {"slowest": list(TYPED)}]
    yield Case("The slowest keystroke among those events", {"steps": typed})
    example = [{"go": "#/example/plans/recommend"}, {"find": ".verdict"}]
    yield Case("The plans example", {"steps": example})
