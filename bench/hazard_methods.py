"""Every sampler and classifier beside its reference library, on real tables.

Each of the five folds has a seed of its own. A sampler is judged with a logistic regression.
Usage: hazard_methods.py SCRIPT_RUNNER DATA_FOLDER
"""

import sys

import numpy as np

from hazard_accuracy import TABLES, measure, peer, read_tables, seawall
from hazard_peers import CLASSIFIERS, SAMPLERS


def main(runner: str, data: str) -> None:
    tables = read_tables(data, TABLES[:3])
    pairs = [(name, "logistic", name) for name in ["class-weights", *SAMPLERS]]
    pairs += [("none", name, name) for name in CLASSIFIERS]
    print(f"Seawall's AUC less the library's\n\n| Method | {' | '.join(TABLES[:3])} | Mean |")
    print("|---" + "|--:" * 4 + "|")
    for sampler, classifier, name in pairs:
        ours = seawall(runner, sampler=sampler, classifier=classifier, calibrate=False)
        theirs = peer(sampler, CLASSIFIERS[classifier])
        leads = [measure(table, ours)[0] - measure(table, theirs)[0] for table in tables]
        cells = [f"{lead:+.3f}" for lead in [*leads, np.mean(leads)]]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
