"""The result of a step's trial, and the copy of it in the cache folder."""

import logging
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from ...clients.models.cache import cache_folder

log = logging.getLogger(__name__)
TrialState = Literal["trying", "earned", "not_earned", "too_slow", "unreachable"]
_MINUTE = 60
_WEEK = 7 * 24 * 3600
_SECONDS_VALID: dict[TrialState, float] = {
    "trying": 0,
    "unreachable": _MINUTE,
    "too_slow": 10 * _MINUTE,
    "earned": _WEEK,  # a hosted model can change under the same name
    "not_earned": _WEEK,
}


class TrialResult(BaseModel, frozen=True):
    state: TrialState
    permissions: frozenset[str] = frozenset()
    withheld: frozenset[str] = frozenset()
    """The further permissions that a full score would have earned."""
    right: int = 0
    asked: int = 0
    time: float = 0
    """When the trial ended."""

    @property
    def has_lapsed(self) -> bool:
        return not 0 <= time.time() - self.time < _SECONDS_VALID[self.state]

    @property
    def summary(self) -> str:
        score = f"{self.right} of {self.asked} probes right"
        apart = f", apart from {' and '.join(sorted(self.withheld))}" if self.withheld else ""
        return {
            "trying": "Being tried. Until then the step makes no calls.",
            "earned": f"Earned{apart}, with {score}.",
            "not_earned": f"Not earned, with {score}. The step makes no calls.",
            "too_slow": "Not earned for now, as the model missed its deadline. It will be tried again.",
            "unreachable": "The model could not be reached. It will be tried again.",
        }[self.state]


def recall(key: str) -> TrialResult | None:
    try:
        result = TrialResult.model_validate_json((_folder() / f"{key}.json").read_bytes())
    except (OSError, ValueError):
        return None
    return None if result.has_lapsed else result


def remember(key: str, result: TrialResult) -> None:
    try:
        folder = _folder()
        folder.mkdir(parents=True, exist_ok=True)
        # A replica that reads it half written takes it for missing, which costs only a trial.
        (folder / f"{key}.json").write_text(result.model_dump_json())
    except OSError as error:
        log.info("A trial's result cannot be kept, so a restart will repeat it: %s.", error.strerror)
        return
    for file in folder.glob("trial-*.json"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - _WEEK:
                file.unlink()


def _folder() -> Path:
    return Path(os.environ.get("TERTULIA_TRIALS") or cache_folder() / "trials")
