"""Plans, policies and conversations that the first release wrote or accepted."""

import json
from pathlib import Path

import pytest

from support.bots import COURSES, NOW, Talk, make_bot
from support.catalogues import SCHOOL, catalogue_of
from tertulia.answerers.catalogue.beliefs import Beliefs
from tertulia.answerers.rows.booking_form import BookingForm
from tertulia.controller.bot.loading import load_answerer, load_bot
from tertulia.controller.memory import Memory
from tertulia.tables.moves import Move

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(scope="module")
def agent():
    return load_answerer(RELEASED, "rooms", NOW).agent


@pytest.mark.parametrize("turns", json.loads((RELEASED / "choices.json").read_text()), ids=lambda t: t[0]["heard"])
def test_its_plans_and_policy_believe_and_choose_as_they_did(agent, turns):
    beliefs = Beliefs()
    for turn in turns:
        decision = agent.respond(beliefs, [Move("room", *turn["heard"].split())])
        said = [f"{move} {move.value}".strip() for move in decision.moves]
        assert {"heard": turn["heard"], "beliefs": decision.base, "by": decision.by, "said": said} == turn


async def test_its_plans_and_policy_answer_a_visitor():
    talk = Talk(load_bot(RELEASED, NOW))
    assert "floor" in await talk.say("I am looking for a room")
    said = await talk.say("How much is Oak?")
    assert "25" in said and "Members pay half." in said
    assert "the plan “discount”, the learnt policy" in talk.trace.model_dump_json()


@pytest.mark.parametrize(
    ("field", "sense"),
    [("leave_at", "start"), ("arrive_by", "end"), ("guest", "people"), ("dates", "day"), ("days", "stay")],
)
def test_a_forms_fields_mean_what_they_did_so_that_a_policy_still_fits(field, sense):
    assert BookingForm("form", {field: {"type": "text"}}).senses == {field: sense}


def test_a_plan_may_still_ask_for_a_column_that_was_a_category(tmp_path):
    ages = [f"{least}-{least + 2}" for least in range(4, 11)]
    rows = "".join(f"Camp {letter}{number},{age}\n" for letter in "AB" for number, age in enumerate(ages))
    files = {"courses_csv": f"Name,Ages\n{rows}", "p_asl": "+inform(none) <- request(ages)."}
    agent = catalogue_of(tmp_path, "    plans: p.asl", **files).agent
    assert agent.respond(Beliefs(), [Move("course", "inform")]).moves == [Move("course", "request", "ages")]


async def test_a_policy_and_a_booking_that_format_1_stored_still_work(tmp_path):
    stored, setting = Path(__file__).parents[1] / "store/formats", "    policy: p.npz"
    talk = Talk(make_bot(tmp_path, SCHOOL + setting, courses_csv=COURSES, p_npz=(stored / "policy-1.npz").read_bytes()))
    talk.memory = Memory.model_validate_json((stored / "catalogue-1.json").read_bytes())
    await talk.say("Ana Lima", "yes")
    assert talk.submissions[0].items() >= {"course": "Wheel Throwing", "people": 3}.items()
    assert "price: 160" in await talk.say("How much is Jazz Comping?")
    assert "the learnt policy" in talk.trace.model_dump_json()
