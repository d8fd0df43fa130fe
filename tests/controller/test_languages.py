"""A language is data: none is in the code, a bot's folder can add one, and one more changes no other bot."""

import ast
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import tertulia
from support.bots import DESK, Talk, make_bot, write_bot
from tertulia.clients.models.dictionary import load_dictionary
from tertulia.clients.widget.assets import widget_script
from tertulia.controller.bot.advice import advise
from tertulia.controller.bot.locale_files import gaps_in, read_locales
from tertulia.controller.interpreter import facts
from tertulia.controller.reloading import Reloader
from tertulia.controller.store.connection import Database
from tertulia.controller.store.sources import AddedSources
from tertulia.faults import SetupError
from tertulia.language.text import content_words, words
from tertulia.locales import LANGUAGES, Locales, current, say, use, written

PACKAGE = Path(tertulia.__file__).parent
BOT = """
name: Desk
languages: [en, qaa]
answerers:
  hours:
    type: fixed
    description: {en: Opening hours., qaa: Horuz aprila.}
    examples: [When do you open?, What time do you close?, Kwando vuz aprila?, Kwando vuz klozila?]
    reply: {en: We open at nine., qaa: Nuz aprila nov.}
  signup:
    type: form
    description: {en: Signs a visitor up., qaa: Skribila.}
    examples: [Sign me up, I want to register, Mi volu skribila, Skribila mi]
    fields:
      day: {type: date, ask: {en: Which day?, qaa: "Kwel dago?"}}
"""
MADE_UP = {  # Babel, text2num and pyspellchecker all lack it
    "words_yaml": "function: mi vuz nuz kwando kwel volu son once\neveryday: salu danku\n",
    "dates_yaml": "tomorrow: morgu\nwritten_day: d/M\n",
    "lessons_yaml": "nickname: nomu mi {name}\nlanguage: parlu {language}\n",
    "acts__greet_txt": "\ufeffsalu\r\nsalu salu\r\n\r\n",
    "acts__thank_txt": "danku\n",
    "acts__yes_txt": "jesu\n",
    "phrases__dialogue_yaml": "greeting: Salu da {name}!\nthanks: Nedankinde.\n",
    "phrases__learning_yaml": "language_name: Qaalu\nlanguage: Mi parlu Qaalu.\nnickname: Salu, {value}.\n",
    "phrases__widget_yaml": "open: Aprila babilo\n",
}


@pytest.fixture(scope="module", autouse=True)
def languages_as_they_were():
    earlier = current()
    yield
    use(Locales(earlier.listed))


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    files = {f"locales__qaa__{name}": content for name, content in MADE_UP.items()}
    amendment = "goodbye: Mind how you go.\n"
    return make_bot(tmp_path_factory.mktemp("qaa"), BOT, locales__en__phrases__dialogue_yaml=amendment, **files)


async def test_a_conversation_in_a_language_from_the_bots_folder(bot):
    talk = Talk(bot)
    assert (await talk.say("Salu!")).startswith("Salu da Desk!")
    assert await talk.say("Kwando vuz aprila?") == "Nuz aprila nov."
    assert await talk.say("nomu mi Ana") == "Salu, Ana."
    assert "Kwel dago?" in await talk.say("Mi volu skribila")
    await talk.say("morgu", "jesu")
    assert talk.submissions == [{"day": "2026-03-05"}]
    assert (await talk.say("danku")).startswith("Nedankinde")
    assert await talk.say("parlu English") == "I will speak English with you."
    assert await talk.say("Do you speak Qaalu?") == "Mi parlu Qaalu."
    assert b"Aprila babilo" in widget_script()


async def test_an_amendment_changes_only_what_it_has(bot):
    assert await Talk(bot).say("goodbye") == "Mind how you go."
    assert say("en", "learning.forgot") == "I have forgotten that."


def test_a_locale_that_the_bot_does_not_list_is_named(bot):
    in_english = replace(bot, settings=bot.settings.model_copy(update={"languages": ("en",)}))
    assert "locales/qaa is not used. Add 'qaa' to `languages` in bot.yaml." in advise(in_english)


def test_what_a_language_lacks_is_named_and_is_said_in_english(bot):
    advice = "\n".join(advise(bot))
    assert re.search(r"locales/qaa/acts lacks .*no\.txt", advice)
    assert re.search(r"locales/qaa lacks .*times\.yaml", advice)
    assert "is not used" not in advice
    assert re.search(r"locales/qaa/phrases/learning\.yaml lacks .*forgot", advice)
    assert say("qaa", "learning.forgot") == "I have forgotten that."
    assert [gap for language in LANGUAGES for gap in gaps_in(language)] == []


@pytest.mark.parametrize(
    ("text", "is_told"),
    [
        ("Do you speak French?", True),
        ("Wer hat gestern das Spiel gewonnen?", True),
        ("¿Quién ganó el partido de ayer?", True),
        ("Wo finde ich den Bahnhof?", True),  # the form takes it
        ("wen do yuo open", False),
        ("I prefer Italian", False),
        ("Who won the match at Wimbledon?", False),
    ],
)
async def test_a_visitor_in_another_language_is_told_which_there_are(bot, text, is_told):
    assert ("You can write to me in: English, Qaalu." in await Talk(bot).say(text)) == is_told


async def test_a_reload_that_fails_leaves_the_last_good_phrases(bot, redis_url, namespace):
    phrases = bot.file.parent / "locales/qaa/phrases/dialogue.yaml"
    phrases.write_text("greeting: Saluton!\n")
    bot.file.write_text(bot.file.read_text() + "colour: red\n")
    async with (database := Database(redis_url, namespace)).opened():
        reloader = Reloader(bot, AddedSources(database))
        await reloader.reload()
        await reloader.reload()  # the first look only sees that the files are changing
        assert "There is no key 'colour'" in str(reloader.fault)
        assert say("qaa", "dialogue.greeting", name="Desk") == "Salu da Desk!"


def test_a_language_that_a_bot_does_not_list_changes_nothing_in_it(tmp_path):
    write_bot(tmp_path, DESK, locales__qaa__words_yaml="function: son once\nendings: ing|on\n")
    own = read_locales(tmp_path)
    use(Locales(("en",), own))
    assert content_words("son once") == ["son", "once"]
    use(Locales(("en", "qaa"), own))
    assert content_words("son once") == []
    assert content_words("my son") == ["son"]
    assert facts.names("Ask for Once", "en") == ["once"]


@pytest.mark.parametrize(
    ("file", "content", "fault"),
    [
        ("fr/phrases/dialog.yaml", "a: b", "dialog.yaml: A language has no such file. Did you mean 'phrases/dialogue"),
        ("French/words.yaml", "and: et", "'French' is not the code of a language"),
        ("fr/words.yaml", "and: et\nfuncton: le", "words.yaml:2: There is no key 'functon' here. Did you mean"),
        ("fr/words.yaml", "and: et\nfunction: [le]", "words.yaml:2: 'function' is not valid. Write text"),
        ("fr/words.yaml", "and: et\n  a: b: c", "words.yaml:2: This is not valid YAML"),
        ("fr/words.yaml", "le la", "words.yaml:1: This file has no keys"),
        ("fr/phrases/dialogue.yaml", "\ngreeting: Salut {nom}", "dialogue.yaml:2: There is no blank {nom} here"),
        ("fr/phrases/dialogue.yaml", "greeting: Salut {name", "dialogue.yaml:1: This has a lone brace"),
        ("fr/phrases/dialogue.yaml", "greeting:", "dialogue.yaml:1: 'greeting' is empty"),
        ("fr/sentences.yaml", "request:\n  - ^ qui\n  - (ou|quand", "sentences.yaml:3: A bracket of this pattern"),
        ("fr/dates.yaml", "tomorrow: <_demain>", "dates.yaml:1: There is no rule <_demain>"),
        ("fr/dates.yaml", "_a: <_b>\n_b: x <_a>", "dates.yaml:1: The rule <_a> is a part of itself"),
        ("fr/lessons.yaml", "recall: (qui suis je", "lessons.yaml:1: This is not a regular expression"),
        ("fr/lessons.yaml", "nickname: appelle moi", "lessons.yaml:1: This does not have the blanks"),
    ],
)
def test_a_fault_names_its_file_and_line(tmp_path, file, content, fault):
    path = tmp_path / "locales" / file
    path.parent.mkdir(parents=True)
    path.write_text(content)
    with pytest.raises(SetupError, match=re.escape(fault)):
        read_locales(tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_copy_of_a_language_reads_as_the_original(tmp_path, language):
    shutil.copytree(PACKAGE / "locales" / language, tmp_path / "locales/qaa")
    files = read_locales(tmp_path)["qaa"]
    assert all(files[name] == written(language, name[:-5]) for name in files if name.endswith(".yaml"))


def sources(*suffixes):
    folders = ("answerers", "clients", "controller", "language", "prompts", "tables")
    paths = (path for folder in folders for path in (PACKAGE / folder).rglob("*") if path.suffix in suffixes)
    return [path for path in paths if path.name != "refusals.py"]  # it reads the errors of LLM providers


def literals(path):
    """Without docstrings and comments, which may quote a visitor."""
    return re.findall(r'"((?:[^"\\\n]|\\.)*)"', re.sub(r'(?ms)^\s*""".*?"""|# [^\n]*', "", path.read_text()))


def test_no_word_of_a_visitors_language_is_in_the_code():
    """Operators read English, so English is told by being a choice of function words in a regular expression."""
    english = {*words(written("en", "words")["function"])}
    others = (written(code, "words")[key] for code in LANGUAGES if code != "en" for key in ("function", "everyday"))
    foreign = {word for word in words(" ".join(others)) if len(word) > 3 and word not in load_dictionary("en")}
    choice = re.compile(r"(?<![\w\\])([a-z]{2,})\|([a-z]{2,})\b")
    found = []
    for path in sources(".py", ".js", ".j2"):
        for text in literals(path) if path.suffix == ".py" else [path.read_text()]:
            found += [(path.name, word) for word in foreign.intersection(words(text))]
            found += [(path.name, pair) for pair in choice.findall(text) if english.issuperset(pair)]
    assert found == []


def calls():
    for path in sources(".py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call):
                yield path.name, ast.unparse(node.func).rpartition(".")[2], node


def fixed_text(node):
    """What a string, or an f-string apart from its blanks, says."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(str(part.value) for part in parts if isinstance(part, ast.Constant))


def test_plurals_replies_and_names_of_days_come_from_the_locales():
    endings = {ending for code in LANGUAGES for ending in written(code, "words")["plural_endings"].split()}
    found = []
    for file, name, call in calls():
        given = {keyword.arg: fixed_text(keyword.value) for keyword in call.keywords}
        cuts_a_plural = name in ("removesuffix", "endswith", "rstrip") and endings & {*map(fixed_text, call.args)}
        shown = " ".join(given.get(key, "") for key in ("text", "label", "title"))
        words_a_reply = name in ("Reply", "Option", "Card", "Attachment") and words(shown)
        if cuts_a_plural or words_a_reply or given.get("locale") in LANGUAGES:
            found.append((file, ast.unparse(call)))
    assert found == []


def test_only_loading_looks_at_every_installed_language():
    users = {path.name for path in sources(".py") if re.search(r"\bLANGUAGES\b", path.read_text())}
    assert users == {"loading.py", "locale_files.py", "scaffold.py"}


@pytest.mark.parametrize("french", ["Quels sont vos horaires ?", "Je voudrais réserver un cours pour samedi"])
async def test_a_language_that_the_bot_lacks_is_not_taken_for_a_related_one(demo, french):
    talk = Talk(demo)
    await talk.say("hello")
    assert "You can write to me in" in await talk.say(french)
