import pytest

from support.bots import CPF, DESK, Talk, make_bot, variant
from support.llm import ScriptedLLM

STEPS = ["Sign me up", "Ana-Rita D'Ávila", "ana_r_s+lab@example.org", "2", CPF]
VALUES = {"name": "Ana-Rita D'Ávila", "email": "ana_r_s+lab@example.org", "seats": 2, "cpf": CPF}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return make_bot(tmp_path_factory.mktemp("desk"), DESK + "    submit: {url: 'http://127.0.0.1:9/signup'}")


async def test_values_are_shown_stored_and_posted_as_typed(bot):
    talk = Talk(bot)
    assert "Ana-Rita D'Ávila\n- E-mail: ana_r_s+lab@example.org" in await talk.say(*STEPS)
    assert not talk.submissions
    await talk.say("yes")
    assert talk.submissions == [post.body for post in talk.posts] == [VALUES]
    assert "cpf" not in talk.memory.profile and talk.memory.answerers["signup"] == {}


@pytest.mark.parametrize("step", range(1, 6))
async def test_a_question_interrupts_and_the_form_resumes(bot, step):
    talk = Talk(bot)
    asked = (await talk.say(*STEPS[:step])).rpartition(". ")[2]
    answer = await talk.say("What time do you open on Sunday?")
    assert answer.startswith("We open at nine.") and answer.endswith(asked)
    await talk.say(*STEPS[step:], "yes")
    assert talk.submissions == [VALUES]


@pytest.mark.parametrize("word", ["cancel", "Cancelar"])
@pytest.mark.parametrize("step", range(1, 6))
async def test_cancel_at_any_step(bot, step, word):
    talk = Talk(bot)
    assert "Cancelled" in await talk.say(*STEPS[:step], word)
    assert not (talk.posts or talk.submissions or talk.memory.tasks or talk.memory.answerers["signup"])


@pytest.mark.parametrize(("step", "wrong"), [(1, "R2D2"), (2, "ana@"), (3, "40"), (3, "2.5"), (4, "111.222.333-44")])
async def test_a_wrong_value_is_asked_again(bot, step, wrong):
    talk = Talk(bot)
    asked = (await talk.say(*STEPS[:step])).rpartition(". ")[2]
    again = await talk.say(wrong)
    assert again.endswith(asked) and again != asked
    await talk.say(*STEPS[step:], "yes")
    assert talk.submissions == [VALUES]


async def test_a_later_answer_that_looks_like_an_earlier_field_leaves_it(bot):
    talk = Talk(bot)
    await talk.say(*STEPS[:3], "other@example.org", "Bruno Lima", *STEPS[3:], "yes")
    assert talk.submissions == [VALUES]


@pytest.mark.parametrize("step", [4, 5])
async def test_a_refused_change_that_is_taken_back_leaves_the_value(bot, step):
    talk = Talk(bot)
    assert "outside the limits" in await talk.say(*STEPS[:step], "make it 40")
    await talk.say("never mind", *STEPS[step:], "yes")
    assert talk.submissions == [VALUES]


@pytest.mark.parametrize("change", [["make it 3"], ["change seats to three"], ["no", "Seats", "3"]])
async def test_a_field_is_changed_before_sending(bot, change):
    talk = Talk(bot)
    await talk.say(*STEPS, *change, "yes")
    assert talk.submissions == [VALUES | {"seats": 3}]


async def test_a_sensitive_value_reaches_the_submission_and_nothing_else(bot):
    llm = ScriptedLLM([""] * 9)
    talk = Talk(bot)
    await talk.say(*STEPS[:4])
    talk.manager = Talk(variant(bot, llm, mode="always")).manager
    await talk.say("it starts with 529 982", "is 529.982 enough?", CPF, f"Do you keep {CPF} on file?", "yes")
    seen = [
        *(o.trace.model_dump_json(exclude={"time"}) for o in talk.outcomes),
        str(llm.prompts),
        talk.memory.model_dump_json(),
    ]
    assert llm.prompts and not any(part in text for text in seen for part in ("529 982", "529.982"))
    assert talk.submissions == [VALUES]
