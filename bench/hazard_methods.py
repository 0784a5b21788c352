"""Every sampler and classifier beside its reference library, on real tables.

Random methods are averaged over five seeds. A sampler is judged with a logistic regression.
Usage: hazard_methods.py SCRIPT_RUNNER DATA_FOLDER [WORDS]
"""

import re
import sys
from functools import partial
from multiprocessing import get_context

import numpy as np
from joblib import parallel_config
from threadpoolctl import threadpool_limits

from hazard_accuracy import TABLES, measure, peer, read_tables, seawall
from hazard_peers import CLASSIFIERS, SAMPLERS

DETERMINISTIC = "class-weights|near-miss-.|tomek|enn|neighbourhood-.*|.*boosting|adaboost|.*logistic|.*svm|knn|naive-.*"


def row_of(runner: str, data: str, name: str) -> str:
    sampler, classifier = ("none", name) if name in CLASSIFIERS else (name, "logistic")
    ours = seawall(runner, sampler=sampler, classifier=classifier, calibrate=False)
    theirs = peer(sampler, CLASSIFIERS[classifier])
    seeds = range(1 if re.fullmatch(DETERMINISTIC, name) else 5)
    # The methods already run side by side, one to a core.
    with threadpool_limits(1), parallel_config(backend="sequential"):
        leads = [
            np.mean(
                [measure(table, ours, seed)[0] - measure(table, theirs, seed)[0] for seed in seeds]
            )
            for table in read_tables(data, TABLES[:3])
        ]
    return f"| `{name}` | {' | '.join(f'{lead:+.3f}' for lead in leads)} |"


def main(runner: str, data: str, words: str = "") -> None:
    names = [name for name in ["class-weights", *SAMPLERS, *CLASSIFIERS] if re.search(words, name)]
    print(f"Seawall's AUC less the library's\n\n| Method | {' | '.join(TABLES[:3])} |")
    print("|---" + "|--:" * 3 + "|")
    with get_context("spawn").Pool() as pool:
        for row in pool.imap(partial(row_of, runner, data), names):
            print(row, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
