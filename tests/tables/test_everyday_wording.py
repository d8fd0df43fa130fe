"""Slang, regional words and changes of mind, at a Spanish bot. Today is Wednesday 4 March 2026."""

import pytest

from support.bots import Talk, make_bot
from support.tables import seats, titles
from tertulia.locales import use

CLUB = """
languages: [es, en, pt]
timezone: America/Sao_Paulo
answerers:
  agenda: {type: events, description: Busca eventos., sources: [agenda.csv], signup: registro}
  salas: {type: catalogue, description: Consulta los espacios y sus precios., sources: [salas.csv]}
  registro:
    type: form
    description: Toma tus datos.
    fields: {nombre: {type: name}, email: {type: email}}
"""
AGENDA = """\
Título,Fecha,Hora,Lugar,Tipo,Público
Tango al atardecer,2026-03-06,19:00,Pérgola,Baile,Mayores
Mural colectivo,2026-03-08,11:00,Galpón,Pintura,Niños
Coro abierto,2026-03-13,20:00,Galpón,Música,Adultos
Huerto urbano,2026-03-14,10:00,Pérgola,Jardinería,Adultos
Cometas de papel,2026-03-15,12:00,Piscina,Manualidades,Niños
"""
ROOMS = """\
Nombre,Precio,Duración,Planta,Aforo
Estudio interior,20 €,60 min,Sótano,4
Estudio azotea,30 €,90 min,Azotea,6
Pista de squash,8 €,45 min,Sótano,2
Cancha de bochas,5 €,60 min,Azotea,8
"""
TANGO, MURAL, CHOIR, GARDEN, KITES = (line.split(",")[0] for line in AGENDA.splitlines()[1:])
DETAILS = "Inés Prado, ines@example.org"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return make_bot(tmp_path_factory.mktemp("club"), CLUB, agenda_csv=AGENDA, salas_csv=ROOMS)


@pytest.fixture
def talk(club):
    use(club.locales)
    return Talk(club, "es")


@pytest.mark.parametrize("word", ["laburo", "chamba", "tocayo", "madrugar", "cochabamba", "trampo"])
def test_a_word_that_the_encoder_hardly_knows_means_no_value(club, word):
    [lexicon] = club.members["agenda"].answerer.engine.lexicons.values()
    assert lexicon.by_meaning(lexicon.meaning_of(word), [], is_a_subject=True) is None


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("¿hay eventos infantiles?", [MURAL, KITES]),
        ("¿qué eventos hay en la pileta?", [KITES]),
        ("busco eventos para pintar", [MURAL]),
        ("ando con mucha chamba, ¿qué hay el viernes 13 después de las 6?", [CHOIR]),
        ("any events on Friday 13 after 6pm?", [CHOIR]),
        ("quais eventos tem na sexta 13 depois das 18h?", [CHOIR]),
        ("¿qué hay el sábado 14? / ¿y el domingo?", [KITES]),
        ("what's on on Saturday 14 March? / and on Sunday?", [KITES]),
        ("¿qué hay el sábado 14? / ¿y este domingo?", [MURAL]),
        ("eventos para adultos / el del viernes", [CHOIR]),
        ("eventos para niños / el segundo", [KITES]),
        ("salas de menos de 6 euros / ¿y de hasta 10?", ["Pista de squash", "Cancha de bochas"]),
        ("compara el estudio interior y el de azotea", ["Estudio interior", "Estudio azotea"]),
    ],
)
async def test_the_rows_that_are_meant_are_shown(talk, messages, expected):
    await talk.say(*messages.split(" / "))
    assert titles(talk) == expected


async def test_a_name_may_have_another_regions_word(talk):
    said = await talk.say("¿cuánto cuesta la cancha de squash?")
    assert "8 €" in said
    assert "bochas" not in said


async def test_an_age_is_no_duration_and_no_capacity(talk):
    said = await talk.say("busco salas en el sótano para alguien de 4 años")
    assert titles(talk) == ["Estudio interior", "Pista de squash"]
    assert "“4 años”" in said or "“de 4 años”" in said


async def test_a_unit_is_written_in_the_plural(talk):
    assert "de más de 70 minutos" in await talk.say("busco salas de más de 70 minutos")


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (f"resérvame Coro abierto / uy, mejor Huerto urbano / {DETAILS}", {GARDEN: 1}),
        (f"book 2 seats for Coro abierto / sorry, Huerto urbano instead / {DETAILS}", {GARDEN: 2}),
        (f"resérvame Coro abierto / {DETAILS} / no, mejor el tango", {TANGO: 1}),
        (f"resérvame Coro abierto / mejor algo para niños / el segundo / {DETAILS}", {KITES: 1}),
        (f"resérvame Coro abierto / ¿cuándo es Huerto urbano? / {DETAILS}", {CHOIR: 1}),
        (f"resérvame Coro abierto / ¿qué hay el 15 de marzo? / sí / {DETAILS}", {KITES: 1}),
        (f"resérvame Coro abierto / somos 4 / {DETAILS}", {CHOIR: 4}),
        (f"deseo separar 3 cupos para Coro abierto / {DETAILS}", {CHOIR: 3}),
        (f"quiero ir a Coro abierto con mi novia / {DETAILS}", {CHOIR: 2}),
        ("¿qué hay el 13 de marzo? / me llamo Inés Prado / ines@example.org", {CHOIR: 1}),
        ("¿qué hay el 13 de marzo? / Inés Prado / ines@example.org", {CHOIR: 1}),
        ("¿qué hay el 13 de marzo? / Maria da Silva / maria@example.org", {CHOIR: 1}),
        ("what's on on 13 March? / I'm Ines Prado, my email is ines@example.org", {CHOIR: 1}),
    ],
)
async def test_the_summary_names_the_row_that_is_then_booked(talk, messages, expected):
    [title] = expected
    await talk.say(*messages.split(" / "))
    assert title in talk.trace.replies[-1]
    assert not seats(talk)
    await talk.say("ok")
    assert seats(talk) == expected


@pytest.mark.parametrize(
    ("message", "expected"),
    [("se coló mi cuñado, vamos a ser 4", 4), ("también viene mi vecina", 3), ("my neighbour is coming too", 3)],
)
async def test_more_people_after_a_booking_change_its_seats_once_confirmed(talk, message, expected):
    await talk.say("reserva 2 plazas para Coro abierto", DETAILS, "sí", message)
    assert seats(talk) == {CHOIR: 2}
    await talk.say("ok")
    assert seats(talk) == {CHOIR: expected}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("pásame a Huerto urbano", 2),
        ("I'd rather go to Huerto urbano instead", 2),
        ("pásame a Huerto urbano, somos 3", 3),
    ],
)
async def test_a_booking_is_moved_once_confirmed(talk, message, expected):
    await talk.say("reserva 2 plazas para Coro abierto", DETAILS, "sí", message)
    assert seats(talk) == {CHOIR: 2}
    await talk.say("ok")
    assert seats(talk) == {GARDEN: expected}


async def test_a_booking_stands_if_the_other_row_has_no_room(tmp_path):
    settings = "answerers: {events: {type: events, description: Finds events., sources: [events.csv], signup: none}}"
    events = "Title,Date,Capacity\nOwl walk,2026-03-07,9\nRobot lab,2026-03-08,1\n"
    talk = Talk(make_bot(tmp_path, settings, events_csv=events))
    said = await talk.say("book 2 seats for Owl walk", "switch me to Robot lab", "yes")
    assert "Your booking for Owl walk stands" in said
    assert seats(talk) == {"Owl walk": 2}


async def test_whom_a_seat_is_for_is_no_wish(talk):
    said = await talk.say("quiero inscribir a mi nieto en el huerto", DETAILS)
    assert GARDEN in said
    assert all("nieto" not in reply for outcome in talk.outcomes for reply in outcome.trace.replies)


async def test_ruling_out_what_a_column_says_is_absent_wants_a_yes(tmp_path):
    settings = "{languages: [es], answerers: {batidos: {type: catalogue, description: Batidos., sources: [b.csv]}}}"
    shakes = "Nombre,Precio,Sin lactosa\nTropical,4 €,Sí\nCremoso,5 €,No\nClásico,3 €,No\n"
    talk = Talk(make_bot(tmp_path, settings, b_csv=shakes), "es")
    await talk.say("busco batidos que no tengan lactosa")
    assert titles(talk) == ["Tropical"]


async def test_when_a_row_starts_is_not_for_the_opening_hours(tmp_path):
    settings = """
    languages: [es]
    answerers:
      agenda: {type: events, description: Busca eventos., sources: [agenda.csv]}
      horario:
        type: fixed
        description: El horario.
        examples: ["¿A qué hora abren?", "¿A qué hora es lo de abrir?", "¿A qué hora es lo del cierre?"]
        reply: Abrimos a las nueve.
    """
    bot = make_bot(tmp_path, settings, agenda_csv=AGENDA)
    assert "10:00" in await Talk(bot, "es").say("a qué hora es lo del huerto")
    assert "a las nueve" in await Talk(bot, "es").say("a qué hora abren el huerto")


@pytest.mark.parametrize("message", ["Wheelchair Access", "Parking Nearby", "Acceso Adaptado"])
async def test_capitals_alone_make_no_name(talk, message):
    await talk.say("¿qué hay el 13 de marzo?", message)
    assert not talk.memory.tasks


async def test_a_value_on_show_is_no_complaint(tmp_path):
    settings = "{languages: [es], answerers: {bebidas: {type: catalogue, description: Bebidas., sources: [b.csv]}}}"
    drinks = "Nombre,Precio,Envase\nRubia,2 €,Lata\nTostada,3 €,Botella\nNegra,4 €,Botella\nRoja,2 €,Lata\n"
    talk = Talk(make_bot(tmp_path, settings, b_csv=drinks), "es")
    await talk.say("¿qué bebidas hay?", "en lata")
    assert titles(talk) == ["Rubia", "Roja"]
    assert "Siento" in await talk.say("qué lata")


@pytest.mark.parametrize(
    "message",
    ["eventos donde no tenga que pagar", "eventos que não sejam pagos", "events without having to pay"],
)
async def test_not_having_to_pay_is_free(tmp_path, message):
    settings = "{languages: [es, en, pt], answerers: {agenda: {type: events, description: Eventos., sources: [a.csv]}}}"
    talk = Talk(make_bot(tmp_path, settings, a_csv="Title,Date,Price\nTango,2026-03-07,0 €\nCoro,2026-03-08,5 €\n"))
    await talk.say(message)
    assert titles(talk) == ["Tango"]


async def test_a_day_gone_by_does_not_make_news_a_search(talk):
    assert "no puedo ayudar" in await talk.say("como quedo el betis ayer")
    assert "No encontré eventos" in await talk.say("qué eventos hubo ayer")


async def test_a_question_that_only_names_a_heading_gets_its_section(tmp_path):
    settings = "{languages: [es], answerers: {info: {type: explainer, description: La tienda., sources: [t.md]}}}"
    page = """# La tienda
## Arreglos
Ajustamos bajos y mangas en tres días.
## Lavado en frío
La lana encoge a más de treinta grados.
## Horario
Abrimos de nueve a dos.
"""
    talk = Talk(make_bot(tmp_path, settings, t_md=page), "es")
    assert "tres días" in await talk.say("haceis arreglos?")


async def test_a_column_that_says_whether_a_row_is_free_answers_for_its_price(tmp_path):
    settings = "{languages: [es], answerers: {agenda: {type: events, description: Eventos., sources: [a.csv]}}}"
    agenda = "Título,Fecha,Gratuito\nCoro abierto,2026-03-07,Sí\nCoro de cámara,2026-03-08,No\nTango,2026-03-09,Sí\n"
    talk = Talk(make_bot(tmp_path, settings, a_csv=agenda), "es")
    assert await talk.say("¿cuánto cuesta Coro de cámara?") == "**Coro de cámara**, gratuito: No."
    assert "Coro de cámara" in await Talk(talk.manager.bot, "es").say("¿cuánto cuesta el coro?")


async def test_a_chance_word_does_not_answer_a_question_that_the_table_has_no_column_for(talk):
    assert "Cometas" not in await talk.say("¿hay wifi? ¿me lo dais en papel?")


async def test_a_chance_word_does_not_hide_the_booking_to_cancel(tmp_path):
    settings = "{languages: [es], answerers: {agenda: {type: events, description: Eventos., sources: [a.csv]}}}"
    agenda = "Título,Fecha,Descripción\nCoro abierto,2026-03-07,Canto\nCine mudo,2026-03-08,Una historia de trabajo\n"
    talk = Talk(make_bot(tmp_path, settings, a_csv=agenda), "es")
    asked = await talk.say("apúntame a Coro abierto", "al final no podemos ir, tengo trabajo")
    assert "¿Cancelo tu asistencia a Coro abierto" in asked
    await talk.say("sí")
    assert not seats(talk)


@pytest.mark.parametrize(
    "message", ["olvídalo, ¿qué eventos hay el 6 de marzo?", "never mind, what events are there on 6 March?"]
)
async def test_a_way_out_before_a_new_question_closes_the_form(talk, message):
    reply = await talk.say("apúntame a Coro abierto", message)
    assert "Tango al atardecer" in reply
    assert not talk.memory.tasks


async def test_a_way_out_before_a_value_keeps_the_form(talk):
    await talk.say("apúntame a Coro abierto", "olvídalo, me llamo Inés Prado")
    assert talk.memory.tasks


async def test_a_question_that_a_page_answers_opens_no_form(tmp_path):
    settings = """
languages: [es]
answerers:
  info: {type: explainer, description: Dudas sobre la tienda y las devoluciones., sources: [t.md]}
  encargo:
    type: form
    description: Encarga una prenda.
    examples: [Quiero encargar una prenda a la tienda]
    fields: {nombre: {type: name}}
"""
    page = "# La tienda\n## Recogida\nLa prenda encargada se recoge en cualquier tienda de la cadena.\n"
    bot = make_bot(tmp_path, settings, t_md=page)
    assert "de la cadena" in await Talk(bot, "es").say("¿Dónde puedo recoger una prenda encargada?")
    assert "tu nombre" in await Talk(bot, "es").say("¿Cómo encargo una prenda?")


async def test_an_hour_alone_is_a_search_and_not_a_question_on_the_opening_hours(tmp_path):
    settings = """
languages: [es]
answerers:
  agenda: {type: events, description: Busca eventos., sources: [agenda.csv]}
  info:
    type: explainer
    description: Horarios, a qué hora se abre y se cierra.
    sources: [t.md]
    examples: ["¿hasta qué hora abren?", "¿a qué hora cierran por la noche?"]
"""
    bot = make_bot(tmp_path, settings, agenda_csv=AGENDA, t_md="# Visita\n## Horario\nAbrimos de 9:00 a 21:00.\n")
    assert "Coro abierto" in await Talk(bot, "es").say("¿qué empieza después de las 19:30?")
    assert "Abrimos" in await Talk(bot, "es").say("¿qué días abren antes de las 10:30?")


async def test_a_translated_column_with_a_plain_header_is_labelled_in_the_visitors_language(tmp_path):
    settings = "{languages: [en, es], answerers: {agenda: {type: events, description: Events., sources: [a.csv]}}}"
    agenda = "title,date,price,price_es,teacher,teacher_es,level\nTango,2026-03-07,Free,Gratis,Mr Gil,Sr. Gil,A1\n"
    bot = make_bot(tmp_path, settings, a_csv=agenda)
    reply = await Talk(bot, "es").say("¿qué eventos hay el sábado?")
    assert [each for each in ("precio: Gratis", "teacher: Sr. Gil", "level: A1") if each not in reply] == []
    assert "price: Free" in await Talk(bot, "en").say("what events are there on Saturday?")
