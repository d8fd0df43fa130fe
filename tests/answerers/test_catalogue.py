"""Conversations with a catalogue."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.bots import COURSES, Talk, make_bot
from support.catalogues import SCHOOL
from tertulia.answerers.catalogue.loading import noun_of, table_id
from tertulia.clients.sources.files import File

TOWN = """
answerers:
  town: {type: catalogue, description: Finds hotels and restaurants., sources: [hotels.json, restaurants.json]}
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return make_bot(tmp_path_factory.mktemp("bot"), SCHOOL, courses_csv=COURSES)


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    def rows(*names):
        return json.dumps([{"name": name, "area": ("north", "south")[at % 2]} for at, name in enumerate(names)])

    files = {"hotels_json": rows("Ash Inn", "Elm Inn", "Oak Inn"), "restaurants_json": rows("Fig", "Kale", "Yam")}
    return make_bot(tmp_path_factory.mktemp("town"), TOWN, **files)


def titles(talk):
    return [card.title for card in talk.reply.cards]


async def test_it_narrows_answers_and_follows_a_change_of_mind(bot):
    talk = Talk(bot)
    assert "12" in await talk.say("I'm looking for a course") and talk.reply.options[0].label == "Ines Prado"
    await talk.say("guitar")
    assert [card.title for card in talk.reply.cards] == ["First Chords", "Fingerstyle", "Jazz Comping"]
    assert await talk.say("is the last one online?") == "**Jazz Comping**, online: No."
    assert "First Chords" in await talk.say("something for beginners")
    assert "Rui Alves" in await talk.say("who teaches it?")
    assert "Hand Building" in await talk.say("actually pottery", "under 100")
    assert await talk.say("When do you open?") == "We open at nine."


async def test_the_beliefs_are_in_the_trace_and_why_names_the_plan(bot):
    talk = Talk(bot)
    await talk.say("Do you have an advanced guitar course?", "how much is it?")
    trace = talk.trace.model_dump_json()
    for belief in (
        "course_request(price)",
        "course_inform(level)[earlier]",
        "course_recommend(none)[self]",
        "matches(1)",
    ):
        assert belief in trace
    assert "the plan “answer”" in trace
    assert re.search("you want .*level advanced.*guitar.*; you asked for price", trace)


async def test_a_booking_runs_the_form_survives_an_interruption_and_ends_the_search(bot):
    talk = Talk(bot)
    await talk.say("Do you have pottery classes?", "book the first one for 3 people", "When do you open?", "Ana Lima")
    assert not talk.submissions
    said = await talk.say("yes")
    [submission] = talk.submissions
    assert submission.pop("reference") in said
    assert submission == {"course": "Wheel Throwing", "name": "Ana Lima", "people": 3}
    assert "Reading Borges" in await talk.say("is there an advanced spanish course?") and "none" not in talk.reply.text


async def test_a_cancelled_booking_books_nothing_and_can_be_tried_again(bot):
    talk = Talk(bot)
    await talk.say("Tell me about Jazz Comping", "yes", "cancel")
    assert not talk.submissions
    assert "your name" in await talk.say("book Jazz Comping")


async def test_a_search_that_finds_nothing_is_relaxed_and_is_no_dead_end(bot):
    talk = Talk(bot)
    said = await talk.say("I want a course on Monday", "advanced spanish")
    assert "I found none on a Monday" in said and "Reading Borges" in said
    assert "the nearest with level advanced, about “spanish”:" in said
    assert "140" in await talk.say("how much is it?")
    assert "I found 12" in await talk.say("show me all courses")


async def test_what_it_does_not_have_is_not_passed_off_as_found(bot):
    assert "do not cover “knitting”" in await Talk(bot).say("I am looking for a knitting course")
    assert "can't help" in await Talk(bot).say("Do you have pottery classes?", "Who won the world cup in 1998?")


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["Do you have guitar classes?", "is the second one on Monday?", "book it"], "Let us book Fingerstyle"),
        (["Do you have guitar classes?", "is Jazz Comping online?"], "Jazz Comping.., online: No."),
        (["Tell me about Fingerstyle", "don't book Fingerstyle"], r"^- Fingerstyle: [^\n]*$"),
        (["I need an advanced guitar course for 2 people"], "Shall I book it"),
        (["I want to enrol in a course"], "I found 12"),
        (["Do you have guitar classes?", "recommend one", "recommend another one"], r"^[^\n]*\n(1\.|-) Fingerstyle"),
        (["I want a beginner course tomorrow"], "I found none on a Thursday, with level beginner"),
        (["book Fingerstyle for 2 people", "Ana Lima", "no, I want Jazz Comping instead"], "Course: Jazz"),
        (["book Fingerstyle for 2 people", "Ana Lima", "yes", "cancel the Fingerstyle booking"], "is cancelled"),
        (["book Fingerstyle for 2 people", "Ana Lima", "yes", "book Fingerstyle again"], "^- Fingerstyle.*\nYou"),
    ],
)
async def test_a_booking_is_of_the_row_that_was_meant_and_only_when_asked(bot, messages, expected):
    assert re.search(expected, await Talk(bot).say(*messages))


ROOMS = """\
Name,Day,Preço médio,Wheelchair access,Bairro,Cozinha
Cedar,Monday,€40,no,Chiado,italiana
Cedar,Friday,Free,no,Chiado,italiana
Atlas,Monday,on request,yes,Alfama,japonesa
Delta,Friday,2.00E+01,yes,Alfama,japonesa
Total,,10,,,
"""


async def test_a_submission_tells_namesakes_apart_and_has_the_rows_own_cells(tmp_path):
    talk = Talk(make_bot(tmp_path, SCHOOL.replace("name: {type: name}", "day: {type: text}"), courses_csv=ROOMS))
    await talk.say("I want a course in Chiado, not on Monday", "book it for 2 people", "yes")
    assert talk.submissions[0].items() >= {"course": "Cedar (Friday)", "day": "Friday", "people": 2}.items()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I want a course under 20", [("Cedar", "Friday")]),
        ("I am looking for a wheelchair course", [("Atlas", "Monday"), ("Delta", "Friday")]),
        ("Quero um curso italiano no Chiado", [("Cedar", "Monday"), ("Cedar", "Friday")]),
    ],
)
async def test_an_untidy_table(tmp_path, text, found):
    said = await Talk(make_bot(tmp_path, SCHOOL, courses_csv=ROOMS)).say(text)
    assert re.findall(r"(Cedar|Atlas|Delta):.*day: (\w+)", said) == found


async def test_the_row_is_kept_when_the_file_is_edited(bot, tmp_path):
    before = Talk(bot)
    await before.say("Do you have guitar classes?", "the second")
    header, *rows = COURSES.replace(",110,", ",115,").splitlines()
    after = Talk(make_bot(tmp_path, SCHOOL, courses_csv="\n".join([header, *rows[::-1]])))
    after.memory = before.memory
    assert await after.say("how much is it?") == "**Fingerstyle**, price: 115."


async def test_portuguese_and_the_operators_words(bot):
    talk = Talk(bot)
    await talk.say("Quero um curso de violão")
    assert titles(talk) == ["First Chords", "Fingerstyle", "Jazz Comping"]
    assert "Quer que eu reserve" in await talk.say("o terceiro")
    assert "160" in await talk.say("quanto custa?")


async def test_a_bookings_summary_is_in_the_visitors_words_and_its_submission_keeps_the_ids(tmp_path):
    settings = SCHOOL.replace("people: {type: number, min: 1, max: 4}", "dia: {type: text}")
    settings = settings.replace("courses", "viagens")
    talk = Talk(make_bot(tmp_path, settings, viagens_csv="nome,país\nRota do Sol,Peru\nVale Verde,Chile\n"))
    summary = await talk.say("Quero reservar a viagem Rota do Sol para sábado", "Ana Lima")
    assert re.search(r"Viagem: Rota do Sol\n- Referência: .*Dia: sábado", summary, re.DOTALL)
    await talk.say("sim")
    assert any({"viagen", "reference"} <= submitted.keys() for submitted in talk.submissions)


async def test_a_value_is_known_in_the_other_language(bot):
    talk = Talk(bot)
    await talk.say("Quero um curso de violão avançado")
    assert titles(talk) == ["Jazz Comping"]


@pytest.mark.parametrize(
    ("text", "count", "first"),
    [
        ("guitar or spanish, but not on Monday", 5, "Fingerstyle"),
        ("online, for at most one hundred", 3, "First Chords"),
        ("a course that starts after 7pm", 4, "Glazes and Firing"),
        ("between 100 and 150", 6, "Wheel Throwing"),
        ("over 100 and under 150", 3, "Wheel Throwing"),
        ("pottery instead of guitar", 3, "Wheel Throwing"),
    ],
)
async def test_wishes(bot, text, count, first):
    talk = Talk(bot)
    assert f"I found {count} " in await talk.say("I'm looking for a course", text)
    assert titles(talk)[0] == first


async def test_a_party_is_no_wish_and_is_kept_for_the_booking(bot):
    talk = Talk(bot)
    assert "I found 12." in await talk.say("I'm looking for a course for 3 people")
    assert "People: 3" in await talk.say("book Fingerstyle", "Ana Lima")


async def test_a_column_that_does_not_matter_is_not_asked_about_again(bot):
    talk = Talk(bot)
    assert "teacher" in await talk.say("I'm looking for a course")
    said = await talk.say("I don't care about the teacher")
    assert "I found 12." in said and "teacher" not in said


async def test_a_table_is_chosen_by_its_name_though_the_description_has_them_all(town):
    talk = Talk(town)
    await talk.say("a hotel in the south", "I also need a restaurant in the north")
    assert titles(talk) == ["Fig", "Yam"]
    assert "hotel_inform(area)[earlier]" in talk.trace.model_dump_json()


async def test_the_same_area_is_that_of_the_other_table(town):
    talk = Talk(town)
    await talk.say("a hotel in the south", "and a restaurant in the same area")
    assert titles(talk) == ["Kale"]


WORDS = "guitar not or any 7pm 25:99 100 1,5 people under the same day book first one . ? Jazz Comping no food ção"


MESSAGES = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), min_size=1, max_size=8).map(" ".join)


@settings(max_examples=30)
@given(st.lists(MESSAGES.filter(str.strip), max_size=4))
async def test_any_text_is_read_and_answered(bot, texts):
    talk = Talk(bot)
    await talk.say("Do you have guitar classes?")
    for text in texts:
        said = await talk.say(text)
        assert said and ("{" not in said or "{" in "".join(texts))


@pytest.mark.parametrize(
    ("language", "file", "noun", "stored_id"),
    [
        ("en", "yoga_classes", "yoga class", "yoga_classe"),
        ("en", "activities", "activity", "activitie"),
        ("en", "movies", "movie", "movie"),
        ("en", "campus", "campus", "campus"),
        ("en", "zorblets", "zorblet", "zorblet"),
        ("pt", "viagens", "viagem", "viagen"),
        ("es", "hoteles", "hotel", "hotele"),
        ("es", "bailes", "baile", "baile"),
    ],
)
def test_a_row_is_called_by_the_files_singular_and_the_id_stays_as_it_is_stored(language, file, noun, stored_id):
    source = File(name=f"{file}.csv", place=f"{file}.csv", content=b"")
    assert (noun_of(source, [language]), table_id(source)) == (noun, stored_id)


@pytest.mark.parametrize("key", ["activities", "activity", "activitie"])
async def test_a_visitor_names_a_table_whose_plural_is_more_than_an_s(tmp_path, key):
    settings = TOWN.replace("restaurants.json]", f"activities.json], tables: {{{key}: {{ignore: [area]}}}}")
    rows = [{"name": name, "area": "north", "level": "easy"} for name in ("Rowing", "Archery")]
    hotels = [{"name": name, "area": "south"} for name in ("Ash Inn", "Elm Inn")]
    talk = Talk(make_bot(tmp_path, settings, hotels_json=json.dumps(hotels), activities_json=json.dumps(rows)))
    await talk.say("I am looking for an activity")
    assert titles(talk) == ["Rowing", "Archery"]
    assert "north" not in talk.reply.model_dump_json()
    assert "the matches in “activity”" in talk.trace.model_dump_json()
