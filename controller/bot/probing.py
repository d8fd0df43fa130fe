"""Asks whether each outside answerer is there."""

import asyncio

from pydantic import ValidationError

from ...answerers.capabilities import Probing
from ...clients.web import WebError
from ...faults import Fault, SetupError
from .bot import Bot, Member
from .document import Document


async def probe(bot: Bot) -> dict[str, str | None]:
    """For each answerer that can be probed, what is wrong with it, if anything."""
    members = [member for member in bot.members.values() if isinstance(member.answerer, Probing)]
    problems = await asyncio.gather(*map(_problem, members))
    return {member.name: problem for member, problem in zip(members, problems, strict=True)}


async def require_answers(bot: Bot) -> list[str]:
    """Raises if an answerer fails its probe. Returns the names of the answerers that were probed."""
    problems = await probe(bot)
    document = Document(bot.file)
    fix = "Check its settings, and that its server is up. --no-probe skips this."
    faults = [
        Fault(f"'{name}' failed its probe. {problem}", fix, *document.locate("answerers", name))
        for name, problem in problems.items()
        if problem
    ]
    if faults:
        raise SetupError(*faults)
    return [*problems]


async def _problem(member: Member) -> str | None:
    assert isinstance(member.answerer, Probing)
    try:
        await asyncio.wait_for(member.answerer.probe(), member.guard.deadline)
    except TimeoutError:
        return f"It did not answer in {member.guard.deadline:g} s."
    except WebError as error:
        return str(error)
    except ValidationError:
        return "Its answer is not of the form that this type expects."
    return None
