import pytest

from support.bots import Talk, make_bot


@pytest.mark.parametrize(
    ("messages", "source", "fact"),
    [
        (["what is a blak hole"], "black-holes.md", "not even light"),
        (["What is a black hole?", "how big is it?"], "black-holes.md", "60 kilometres"),
        (["What is a black hole?", "tell me more"], "black-holes.md", "runs out of fuel"),
        (["What is a black hole?", "Can we see a black hole?"], "black-holes.md", "2019"),
        (["What is a black hole?", "and volcanoes?"], "volcanoes.md", "molten rock"),
        (["why did dinosaurs go extinct?"], "dinosaurs.md", "asteroid"),
        (["o que e um vulcao"], "vulcoes.md", "magma"),
        (["Fale sobre Marte", "por que ele é vermelho?"], "marte.md", "ferro"),
    ],
)
async def test_answers_in_the_words_of_its_source(demo, messages, source, fact):
    talk = Talk(demo)
    assert fact in await talk.say(*messages)
    assert [each.name for each in talk.reply.sources] == [source]


@pytest.mark.parametrize("question", ["What is a quasar?", "How does a magnet work?", "Como funciona um ímã?"])
async def test_says_so_and_cites_nothing_when_no_text_covers_it(demo, question):
    talk = Talk(demo)
    await talk.say(question)
    assert talk.trace.answerer == "explain" and not talk.reply.sources
    assert "texts" in talk.reply.text or "textos" in talk.reply.text


async def test_an_english_question_on_portuguese_texts(tmp_path):
    text = "As baleias jubarte chegam à costa da Bahia no inverno para ter os seus filhotes. " + "Elas cantam. " * 80
    bot = "languages: [pt, en]\nanswerers:\n  sea: {type: explainer, description: Whales., sources: [texts]}"
    talk = Talk(make_bot(tmp_path, bot, texts__baleias_txt=text), language="pt")
    reply = await talk.say("When do the humpback whales arrive in Bahia?")
    assert reply.startswith("My text on this is in another language") and "inverno" in reply
    assert len(reply.split()) <= 80
