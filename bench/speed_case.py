"""What one row of the speed table is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass
class Case:
    name: str
    # A `seawall.run` request with paths for files, or `steps` through the page's controls.
    request: dict[str, Any]
    # Does the same work from the same file, and gives what `score` takes.
    peer: Callable[[], Any] | None = None
    # Turns Seawall's reply into what `score` takes.
    read_reply: Callable[[Any], Any] | None = None
    # The AUC of an answer, or for plans its NDCG at 5.
    score: Callable[[Any], float] | None = None
    # The same job on a tenth of the rows.
    small: "Case | None" = None
    # A request whose time is taken off, to leave one part of a job.
    without: dict[str, Any] | None = None
    # Does what the peer needs first, untimed.
    prepare: Callable[[], Any] | None = None


def in_two_sizes(make: Callable[[int], Case], rows: int) -> Case:
    case = make(rows)
    case.small = make(rows // 10)
    return case


def upload(job: str, *paths: Any) -> list[dict[str, Any]]:
    """The steps that give a job its files, and let the page store them."""
    return [{"go": f"#/{job}"}, {"upload": [str(path) for path in paths]}, {"keep": True}]
