"""The rows of the speed table for files: importing, exporting, saving and a large table on screen."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import pandas as pd

from hazard_speed import write_sites
from speed_case import Case, in_two_sizes, upload

Steps = list[dict[str, Any]]
RESTART: Steps = [{"restart": True}]
READY: Steps = [{"see": "Ready to model"}, {"see": "Saved"}]


def modelled(path: Path, classifier: str) -> Steps:
    choice: Steps = [{"choose": ["Classifier", classifier]}, {"click": "Build the model"}]
    return [*upload("hazard/data", path), *READY, *choice, {"find": ".verdict"}, {"see": "Saved"}]


@cache
def table_of(path: Path) -> Any:
    return pd.read_csv(path).assign(risk=0.123456, risk_class="Very low", alarm="No")


def cases(folder: Path, seed: int) -> Iterator[Case]:
    def sites(rows: int) -> Path:
        return write_sites(folder, seed, rows, columns=29)[0]

    def import_csv(rows: int) -> Case:
        steps = [*upload("hazard/data", sites(rows)), *READY]
        name = f"Import, check and store a CSV file, {rows:,} × 30"
        return Case(name, {"steps": steps}, partial(pd.read_csv, sites(rows)))

    def import_workbook(rows: int) -> Case:
        path = folder / f"sites-{rows}.xlsx"
        return Case(
            f"Import, check and store a workbook, {rows:,} × 30",
            {"steps": [*upload("hazard/data", path), *READY]},
            partial(pd.read_excel, path),
            prepare=lambda: pd.read_csv(sites(rows)).to_excel(path, index=False),
        )

    def export(form: str, rows: int) -> Case:
        def in_pandas() -> None:
            table = table_of(sites(rows))
            write, suffix = (table.to_csv, "csv") if form == "CSV" else (table.to_excel, "xlsx")
            write(folder / f"exported.{suffix}", index=False)

        steps = [*modelled(sites(rows), "naive-bayes"), *RESTART, {"save": f"Export to {form}"}]
        name = f"Export to {form}, {rows:,} × 33"
        return Case(name, {"steps": steps}, in_pandas, prepare=lambda: table_of(sites(rows)))

    yield in_two_sizes(import_csv, 1_000_000)
    yield in_two_sizes(import_workbook, 20_000)
    yield in_two_sizes(partial(export, "CSV"), 100_000)
    yield in_two_sizes(partial(export, "Excel"), 20_000)
    shown = [*modelled(sites(200_000), "naive-bayes"), *RESTART]
    actions: dict[str, Steps] = {
        "Save a project file": [{"save": "Save to a file"}],
        "Save a report": [{"save": "Save a report"}],
        "Sort a table": [{"click": "Probability"}, {"frame": True}],
    }
    for name, steps in actions.items():
        yield Case(f"{name}, 200,000 × 30", {"steps": shown + steps})
    name = "Gradient boosting with validation, 1,000,000 × 30, drop to verdict"
    yield Case(name, {"steps": modelled(sites(1_000_000), "gradient-boosting")})
