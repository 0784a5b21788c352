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
