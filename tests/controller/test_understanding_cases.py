"""Messages that were once misread. An LLM's rewordings are in test_completion_checks and test_interpreter."""

from datetime import date

import pytest

from support.bots import CPF, Talk, make_bot
from tertulia.language.situation import Situation

CLUB = """
name: Club
answerers:
  legal:
    type: fixed
    description: Legal advice.
    examples: [I need legal advice, Can I see a lawyer?, Do you help with legal problems?]
    reply: Our lawyer is in on Fridays.
  events:
    type: events
    description: Finds talks.
    sources: [events.csv]
    signup: none
  camp:
    type: form
    description: Enrols a child in the summer camp.
    examples: [Enrol my child in the camp, I want a place at the summer camp]
    fields:
      born: {type: date_of_birth}
      year: {type: choice, options: [Year 3, Year 4, Year 5, Year 6, Year 7]}
      days: {type: number, min: 1, max: 40, ask: "For how many days?"}
      allergies: {type: text, ask: "Any allergies?"}
  table:
    type: form
    description: Reserves a table.
    examples: [Reserve a table, I want a table for dinner]
    fields:
      people: {type: number, min: 1, max: 8}
      card: {type: text, label: Membership code}
  join:
    type: form
    description: Makes you a member.
    examples: [I want to become a member, How do I join?]
    fields:
      email: {type: email}
      cpf: {type: cpf, sensitive: true}
      plan: {type: choice, options: [Monthly, Yearly]}
  fault:
    type: form
    description: Reports a broken computer.
    examples: [My screen is black, The computer will not start, I get an error on the screen]
    fields:
      name: {type: name}
      problem: {type: text}
"""
CLUB_EVENTS = """\
title,date,time,description
Knots for sailors,2026-03-04,19:00,A talk by Helen Ward.
Bread at home,2026-03-05,19:00,A talk by Helen Ward.
Old maps,2026-03-09,19:00,A talk by Helen Ward.
Winter birds,2026-03-14,11:00,A talk by Helen Ward.
Roman coins,2026-04-22,19:00,A talk by Marco Bellini.
Garden ponds,2026-04-23,19:00,A talk by Helen Ward.
"""
MUSEUM = """
name: Museum
languages: [en, pt]
answerers:
  explain:
    type: explainer
    description: {en: Explains science., pt: Explica ciência.}
    examples: ["What is a comet?", "Explain gravity", "O que é um cometa?"]
    sources: [texts]
  events:
    type: events
    description: {en: Finds events., pt: Encontra eventos.}
    sources: [events.csv]
  signup:
    type: form
    description: {en: Signs you up., pt: Faz sua inscrição.}
    examples: [Sign me up, I want to register, Quero me inscrever]
    fields:
      day: {type: date}
      newsletter: {type: yes_no}
"""
OTHER_FORMS = {
    "volunteer": ("I want to volunteer", "Quero ser voluntário"),
    "lost": ("I lost my umbrella", "Perdi meu guarda-chuva"),
    "donate": ("I want to make a donation", "Quero fazer uma doação"),
    "school": ("Arrange a school visit", "Agendar uma visita escolar"),
    "hire": ("Can I hire the hall?", "Posso alugar o salão?"),
}
MUSEUM_EVENTS = """\
title,date
Life in the Sea,2026-03-20
Kites and wind,2026-03-06
Steam engines,2026-03-07
Roman coins,2026-03-14
Inside a computer,2026-03-17
"""
ECLIPSES = "# Eclipses\n\nAn eclipse happens when one body moves into the shadow of another.\n"
CAMP = ("Enrol my child in the camp", "2 May 2016", "Year 4", "10", "Peanuts", "yes")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return make_bot(tmp_path_factory.mktemp("club"), CLUB, events_csv=CLUB_EVENTS)


@pytest.fixture(scope="module")
def museum(tmp_path_factory):
    form = "  {0}: {{type: form, description: '{1}', examples: ['{1}', '{2}'], fields: {{name: {{type: name}}}}}}\n"
    forms = "".join(form.format(name, *examples) for name, examples in OTHER_FORMS.items())
    files = {"events_csv": MUSEUM_EVENTS, "texts__en__eclipses_md": ECLIPSES}
    return make_bot(tmp_path_factory.mktemp("museum"), MUSEUM + forms, **files)


def titles_in(reply, table):
    titles = (row.split(",")[0] for row in table.splitlines()[1:])
    return {title for title in titles if title in reply}


def submitted(talk, form):
    return [record["values"] for record in talk.records.collections[form, "submissions"].values()]


def open_question(talk):
    return talk.memory.tasks[-1].question.reply.text


async def test_ai_is_a_subject_and_not_the_portuguese_for_there(demo):
    reply = await Talk(demo).say("What is a volcano?", "What is AI?")
    assert "intelligence" in reply.lower()
    assert "volcano" not in reply.lower()


async def test_legal_is_no_portuguese_approval_to_an_english_bot(club):
    assert await Talk(club).say("legal") == "Our lawyer is in on Fridays."


async def test_marco_is_no_portuguese_month_to_an_english_bot(club):
    reply = await Talk(club).say("anything by Marco?")
    assert titles_in(reply, CLUB_EVENTS) == {"Roman coins"}


async def test_an_english_title_is_found_by_its_portuguese_meaning(museum):
    reply = await Talk(museum).say("vai ter algum evento sobre o mar?")
    assert titles_in(reply, MUSEUM_EVENTS) == {"Life in the Sea"}


@pytest.mark.parametrize(
    ("language", "opening", "day", "agreement"),
    [
        ("en", "Sign me up", "tomorrow", "yup"),
        ("en", "Sign me up", "tomorrow", "yes thats right"),
        ("en", "Sign me up", "tomorrow", "sounds great"),
        ("pt", "Quero me inscrever", "amanhã", "bora"),
    ],
)
async def test_a_casual_yes_answers_a_field_and_confirms_a_summary(museum, language, opening, day, agreement):
    talk = Talk(museum, language)
    await talk.say(opening, day, agreement, agreement)
    assert submitted(talk, "signup") == [{"day": "2026-03-05", "newsletter": True}]


async def test_a_day_that_is_ruled_out_is_not_stored(museum):
    talk = Talk(museum)
    await talk.say("Sign me up", "not today, tomorrow", "no", "yes")
    assert submitted(talk, "signup") == [{"day": "2026-03-05", "newsletter": False}]


async def test_a_day_that_is_ruled_out_is_not_searched(club):
    reply = await Talk(club).say("Any talks this month?", "not today, tomorrow")
    assert titles_in(reply, CLUB_EVENTS) == {"Bread at home"}


async def test_a_weekday_that_is_ruled_out_is_not_listed(club):
    titles = titles_in(await Talk(club).say("talks not on Monday"), CLUB_EVENTS)
    assert {"Knots for sailors", "Bread at home"} <= titles
    assert "Old maps" not in titles


async def test_a_day_of_next_month_is_that_one_day(club):
    reply = await Talk(club).say("Any talks on the 23rd of next month?")
    assert titles_in(reply, CLUB_EVENTS) == {"Garden ponds"}


@pytest.mark.parametrize(("language", "message"), [("en", "got anything next wknd?"), ("pt", "no fds que vem")])
async def test_a_clipped_weekend_is_the_weekend_written_in_full(museum, language, message):
    def days(text):
        reading = museum.reader.read(text, Situation(language=language, today=date(2026, 3, 4)))
        return [value.value for value in reading.of_kind("date")]

    (weekend,) = days(message)
    assert [weekend] == days({"en": "next weekend", "pt": "no fim de semana que vem"}[language])
    on_saturday = {date(2026, 3, 7): "Steam engines", date(2026, 3, 14): "Roman coins"}[weekend.first]
    assert (weekend.last - weekend.first).days == 1
    assert titles_in(await Talk(museum, language).say(message), MUSEUM_EVENTS) == {on_saturday}


@pytest.mark.parametrize(
    ("place", "message", "field", "stored"),
    [
        (1, "14/03/85", "born", "1985-03-14"),
        (2, "5", "year", "Year 5"),
        (3, "twenty five", "days", 25),
        (4, "none", "allergies", "none"),
    ],
)
async def test_a_field_stores_what_was_meant(club, place, message, field, stored):
    talk = Talk(club)
    await talk.say(*CAMP[:place], message, *CAMP[place + 1 :])
    usual = {"born": "2016-05-02", "year": "Year 4", "days": 10, "allergies": "Peanuts"}
    assert submitted(talk, "camp") == [usual | {field: stored}]


async def test_a_correction_at_a_text_question_changes_the_earlier_number(club):
    talk = Talk(club)
    assert "membership code" in (await talk.say("Reserve a table", "2", "make it 3")).lower()
    await talk.say("GOLD-77", "yes")
    assert submitted(talk, "table") == [{"people": 3, "card": "GOLD-77"}]


async def test_not_having_the_answer_is_not_the_answer(club):
    talk = Talk(club)
    await talk.say("Reserve a table", "2", "i dont have it")
    assert "membership code" in open_question(talk).lower()
    await talk.say("GOLD-77", "yes")
    assert submitted(talk, "table") == [{"people": 2, "card": "GOLD-77"}]


@pytest.mark.parametrize("answered", [1, 2], ids=["sensitive", "choice"])
async def test_an_email_is_corrected_at_a_later_question_which_stays(club, answered):
    talk, answers = Talk(club), ["ana@example.org", CPF, "Yearly"]
    await talk.say("I want to become a member", *answers[:answered])
    question = open_question(talk)
    assert question in await talk.say("oops, my email should be bia@example.org")
    await talk.say(*answers[answered:], "yes")
    assert submitted(talk, "join") == [{"email": "bia@example.org", "cpf": CPF, "plan": "Yearly"}]


async def test_a_form_says_what_it_is_for_and_no_leaves_it(club):
    talk = Talk(club)
    assert "Reports a broken computer" in await talk.say("now I get a black screen")
    await talk.say("no")
    assert not talk.memory.tasks
    assert not submitted(talk, "fault")


@pytest.mark.parametrize(
    ("earlier", "message", "level"),
    [
        ([], "more detailed please", "decompression melting"),
        (["Give me the technical version"], "can you give me a simpler version?", "an opening in the Earth's crust"),
        (["Give me the technical version"], "explain like I'm five", "an opening in the Earth's crust"),
    ],
)
async def test_another_level_is_of_the_same_text(demo, earlier, message, level):
    talk = Talk(demo)
    assert level not in await talk.say("What is a volcano?", *earlier)
    assert level in await talk.say(message)


async def test_both_halves_of_a_message_are_served_among_six_forms(museum):
    talk = Talk(museum)
    reply = await talk.say("What is an eclipse, and sign me up for Friday")
    assert "the shadow of another" in reply
    assert titles_in(reply, MUSEUM_EVENTS) == {"Kites and wind"}


async def test_the_second_half_may_be_for_any_of_the_six_forms(museum):
    talk = Talk(museum)
    assert "the shadow of another" in await talk.say("What is an eclipse, and can I hire the hall?")
    await talk.say("Odete Farias", "yes")
    assert submitted(talk, "hire") == [{"name": "Odete Farias"}]


async def test_delete_my_data_says_what_is_held_and_erases_it_once_confirmed(club):
    talk = Talk(club)
    assert "summer camp" in await talk.say(*CAMP, "delete my data")
    assert submitted(talk, "camp")
    await talk.say("yes")
    assert not submitted(talk, "camp")
    assert "Peanuts" not in talk.memory.model_dump_json()


async def test_a_search_for_talks_on_machines_that_talk_is_no_question_about_the_assistant(demo):
    talk = Talk(demo)
    await talk.say("tem algo sobre inteligencia artificial")
    assert talk.trace.answerer is not None
