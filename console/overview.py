"""How conversations ended, what goes unanswered, counts over time, and the health of each answerer and source."""

import asyncio
from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from ..controller import clock
from ..controller.bot.bot import Member
from ..controller.bot.fetching import Unavailable
from ..controller.bot.probing import probe
from ..controller.channels.access import Running
from ..controller.interpreter.trial_result import TrialState
from ..controller.store.connection import Database
from ..controller.store.notes import ENDINGS, LATENCY_STEPS, Ending
from ..eval.review import most_asked_first
from .backlog import Backlog
from .source_views import fault_of, name_of

router = APIRouter()
_MOST_QUESTIONS = 8
_HOUR_SECONDS = 3600
_DAY_HOURS = 24
_STARS = range(1, 6)
Days = Annotated[int, Query(ge=1, le=90)]


class PeriodCounts(BaseModel):
    start: datetime
    endings: dict[Ending, int] = Field(description="Conversations, by how they have ended so far.")
    turns: int
    declined: int
    errors: int
    up: int
    down: int
    stars: float | None
    llm_calls: int
    tokens: int
    p50_ms: int | None = Field(description="An upper bound, from a fixed set of steps.")
    p95_ms: int | None


class AnswererHealth(BaseModel):
    name: str
    type: str
    description: str
    asked: int
    failed: int
    resting: bool = Field(description="Its breaker is open, on the replica that answers this.")
    sources: list[str]
    loaded: datetime
    has_data: bool = Field(description="False while a source is down and there is no copy of it.")
    fault: str | None


class StepTrial(BaseModel):
    step: str
    state: TrialState
    right: int
    asked: int = Field(description="A trial stops as soon as its result is certain.")
    summary: str


class Overview(BaseModel):
    bot: str
    mode: str
    has_llm: bool
    trials: list[StepTrial] = Field(description="On the replica that answers this. Empty with no LLM, and in `always`.")
    fault: str | None
    total: PeriodCounts
    periods: list[PeriodCounts]
    answerers: list[AnswererHealth]


class UnansweredQuestion(BaseModel):
    text: str = Field(description="The most typical wording.")
    turns: int
    conversations: int
    conversation: str
    turn: int


class Unanswered(BaseModel):
    questions: list[UnansweredQuestion]


@router.get("/overview")
async def overview(assistant: Running, days: Days = 1) -> Overview:
    """By the hour for one day, and else by spans of 24 hours up to now."""
    bot = assistant.bot
    now, _ = await assistant.database.redis.time()
    next_hour = now // _HOUR_SECONDS + 1
    hours = range(next_hour - _DAY_HOURS * days, next_hour)
    span_hours = 1 if days == 1 else _DAY_HOURS
    starts = hours[::span_hours]
    spans = [Counter[str]() for _ in starts]
    total = Counter[str]()
    for index, counts in enumerate(await _hourly_counts(assistant.database, hours)):
        spans[index // span_hours].update(counts)
    for span in spans:
        total.update(span)
    return Overview(
        bot=bot.settings.name,
        mode=bot.settings.mode,
        has_llm=bot.llm is not None,
        trials=[
            StepTrial(step=step, state=each.state, right=each.right, asked=each.asked, summary=each.summary)
            for step, each in assistant.manager.trial.results().items()
        ],
        fault=assistant.live.fault,
        total=_period(hours[0], total),
        periods=[*map(_period, starts, spans)],
        answerers=[_health(member, total) for member in bot.members.values()],
    )


@router.get("/overview/unanswered")
async def unanswered(assistant: Running, days: Days = 1) -> Unanswered:
    """The subjects that the most conversations got no answer on, among the turns that wait in Review."""
    since = clock.now() - timedelta(days)
    backlog = await Backlog.read(assistant)
    items = [item for item in backlog.items if backlog.was_not_answered(item) and item.time >= since]
    questions = [
        UnansweredQuestion(
            text=group[0].text,
            turns=len(group),
            conversations=len({item.conversation for item in group}),
            conversation=group[0].conversation,
            turn=group[0].turn,
        )
        for group in await asyncio.to_thread(most_asked_first, items)
    ]
    questions.sort(key=lambda question: question.conversations, reverse=True)  # one visitor may ask many times
    return Unanswered(questions=questions[:_MOST_QUESTIONS])


@router.post("/probes")
async def probe_answerers(assistant: Running) -> dict[str, str | None]:
    """For each outside answerer, what is wrong with it, or null."""
    return await probe(assistant.bot)


async def _hourly_counts(database: Database, hours: range) -> list[dict[str, int]]:
    async with database.redis.pipeline(transaction=False) as steps:
        for hour in hours:
            steps.hgetall(database.key("stats", str(hour)))
        stored = await steps.execute()
    return [{name: int(count) for name, count in counts.items()} for counts in stored]


def _period(hour: int, counts: Counter[str]) -> PeriodCounts:
    return PeriodCounts(
        start=datetime.fromtimestamp(_HOUR_SECONDS * hour, UTC),
        endings={ending: counts[f"ended:{ending}"] for ending in ENDINGS},
        turns=counts["turns"],
        declined=counts["declined"],
        errors=counts["error"],
        up=counts["rated:up"],
        down=counts["rated:down"],
        stars=_mean_stars(counts),
        llm_calls=counts["llm_calls"],
        tokens=counts["tokens"],
        p50_ms=_latency_percentile(counts, 0.5),
        p95_ms=_latency_percentile(counts, 0.95),
    )


def _mean_stars(counts: Counter[str]) -> float | None:
    ratings = {stars: counts[f"rated:{stars}"] for stars in _STARS}
    given = sum(ratings.values())
    if not given:
        return None
    total = sum(stars * count for stars, count in ratings.items())
    return round(total / given, 2)


def _latency_percentile(counts: Counter[str], share: float) -> int | None:
    """The lowest step, in milliseconds, within which this share of the turns were answered."""
    within = 0
    for ms in LATENCY_STEPS:
        within += counts[f"ms:{ms}"]
        if within and within >= share * counts["turns"]:
            return ms
    return None


def _health(member: Member, counts: Counter[str]) -> AnswererHealth:
    return AnswererHealth(
        name=member.name,
        type=member.settings.type,
        description=next(iter(member.description.values())),
        asked=counts[f"asked:{member.name}"],
        failed=counts[f"failed:{member.name}"],
        resting=member.guard.is_open,
        sources=[*map(name_of, member.settings.files)],
        loaded=member.built_at,
        has_data=not isinstance(member.answerer, Unavailable),
        fault=fault_of(member),
    )
