import json
from contextlib import suppress
from itertools import permutations

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.bots import CPF, DESK, write_bot
from tertulia.answerers.form.answerer import Form
from tertulia.clients.sources.files import File
from tertulia.eval.cases import parse_cases
from tertulia.eval.stores import ExportedRecord, left_over, parse_stores
from tertulia.faults import SetupError

SIGN_UP = ["Sign me up", "Inês Lima", "ines@example.org", "2", CPF]
OUTSIDE = "Who won the cup?"
INES = {"name": "ines lima", "seats": 2.0}


def script(name, *turns, **first):
    cases = [{"conversation": name, **({"text": turn} if isinstance(turn, str) else turn)} for turn in turns]
    return [cases[0] | first, *cases[1:]]


def verdicts(report):
    return {result["conversation"]: result["verdict"] for result in report["results"]}


def rows(report, title):
    return next(table["rows"] for table in report["tables"] if table["title"] == title)


def read(bot, case, needed="conversation"):
    line = json.dumps({"conversation": "a", "text": "hi", "answerer": None} | case)
    return parse_cases(File("cases.jsonl", "cases.jsonl", line.encode()), [needed], bot.members)[1][0]


def test_the_three_shares_and_the_wrong_ones_first(evaluate, tmp_path):
    cases = [
        *script("lost", {"text": OUTSIDE, "answerer": "hours"}, tags=["hard"]),
        *script("fine", {"text": OUTSIDE, "decision": "decline"}, tags=["easy"]),
        *script("astray", "hello", {"text": "Where can I park?", "contains": "nine", "tags": ["hard"]}, tags=["hard"]),
        *script("signed", *SIGN_UP, {"text": "yes", "stores": [INES]}),
    ]
    result, report = evaluate("conversations", cases, "--html", "out.html")
    shares = [report["metrics"][name]["value"] for name in ("passed", "wrong", "refused", "with_error")]
    assert (shares, report["headline"], result.exit_code) == ([50, 25, 25, 0], "passed", 1)
    assert rows(report, "Conversations by tag") == [["easy", 1, 100, 0, 0, 0], ["hard", 2, 0, 50, 50, 0]]
    assert [row[:3] for row in rows(report, "Conversations that were not right")] == [
        ["astray", "wrong", 4],
        ["lost", "refused", 1],
    ]
    assert result.output.index("line 4 (wrong)") < result.output.index("line 1 (refused)")
    misses = (tmp_path / "out.html").read_text().partition("Misses: 2")[2]
    assert misses.index("Where can I park?") < misses.index(OUTSIDE)


def test_what_counts_as_a_refusal(evaluate):
    refusal = {"text": OUTSIDE, "answerer": "hours"}
    mistake = {"text": "Where can I park?", "answerer": "hours"}
    signed = {"text": "yes", "stores": [INES]}
    expected = {
        "a greeting is none": ("wrong", [{"text": "hello", "answerer": "hours"}]),
        "the first failure decides": ("refused", [refusal, mistake]),
        "a later one does not": ("wrong", [mistake, refusal]),
        "it stores nothing": ("refused", [{"text": OUTSIDE, "stores": [INES]}]),
        "then stores what was expected": ("refused", [refusal, *SIGN_UP, signed]),
        "then stores something else": ("wrong", [refusal, *SIGN_UP, {"text": "yes", "stores": [{"seats": 3}]}]),
        "then stores in a right turn": ("refused", [refusal, *SIGN_UP, "yes"]),
        "then stores in a failed turn": ("wrong", [refusal, *SIGN_UP, {"text": "yes", "contains": "nine"}]),
        "it keeps what was rightly stored": ("refused", [*SIGN_UP, signed, {"text": OUTSIDE, "stores": []}]),
        "it had stored unseen": ("wrong", [*SIGN_UP, "yes", {"text": OUTSIDE, "stores": []}]),
    }
    cases = [case for name, (_, turns) in expected.items() for case in script(name, *turns)]
    assert verdicts(evaluate("conversations", cases)[1]) == {name: each[0] for name, each in expected.items()}


def test_an_error_is_neither_wrong_nor_refused(evaluate, monkeypatch):
    async def broken(*arguments):
        raise RuntimeError("broken")

    monkeypatch.setattr(Form, "step", broken)
    _, report = evaluate("conversations", script("a", {"text": OUTSIDE, "answerer": "hours"}, "Sign me up"))
    assert [report["metrics"][name]["count"] for name in ("passed", "wrong", "refused", "with_error")] == [0, 0, 0, 1]


def test_stores_in_a_sheet(evaluate, tmp_path):
    sheet = [["Conversation", "Text", "Stores"]]
    for name, stores in {"a": "Name=INES LIMA; seats=2.0; answerer=signup", "b": "seats=2 | seats=2"}.items():
        sheet += [[name, text, "[]"] for text in SIGN_UP] + [["", "yes", stores]]
    (tmp_path / "cases.csv").write_text("\n".join(",".join(row) for row in sheet), encoding="utf-8")
    book = openpyxl.Workbook()
    for row in sheet:
        book.active.append(row)
    book.save(tmp_path / "cases.xlsx")
    for file in ("cases.csv", "cases.xlsx"):
        assert verdicts(evaluate("conversations", file)[1]) == {"a": "right", "b": "wrong"}


def test_no_sensitive_value_is_in_a_report(evaluate, tmp_path):
    write_bot(tmp_path, DESK + "      word: {type: text, sensitive: true}\n")
    stores = [{"cpf": CPF, "word": "swordfish"}]
    misnamed = [{"word": "haddock", "wrod": "mackerel"}]
    cases = [
        *script(
            "right", *SIGN_UP, {"text": "swordfish", "lacks": [CPF, "swordfish"]}, {"text": "yes", "stores": stores}
        ),
        *script("wrong", *SIGN_UP, "swordfish", {"text": "yes", "stores": misnamed}),
        *script("unstored", *SIGN_UP, {"text": "it is herring", "lacks": "herring"}),
        *script("misplaced", "haddock", {"text": OUTSIDE, "stores": misnamed}),
    ]
    result, report = evaluate("conversations", cases, "--html", "out.html")
    assert verdicts(report) == {"right": "right", "wrong": "wrong", "unstored": "right", "misplaced": "refused"}
    everything = result.output + json.dumps(report) + (tmp_path / "out.html").read_text()
    assert [secret for secret in (CPF, "swordfish", "haddock", "mackerel", "herring") if secret in everything] == []
    assert "email=ines@example.org" in result.output


def test_comparing_with_a_report_that_has_no_verdicts(evaluate, tmp_path):
    cases = script("a", *SIGN_UP, "yes")
    _, earlier = evaluate("conversations", cases)
    earlier["metrics"] = {"passed": earlier["metrics"]["passed"]}
    for result, case in zip(earlier["results"], cases, strict=True):
        del result["verdict"]
        result["text"] = case["text"]
    (tmp_path / "before.json").write_text(json.dumps(earlier))
    _, report = evaluate("conversations", cases, "--compare", "before.json")
    assert rows(report, "Paired test")[0][0] == len(cases) and report["warnings"] == []


@pytest.mark.parametrize(
    ("stores", "cause"),
    [
        ("Ana Lima", "has no '='"),
        ("name=Ana, seats=2", "put ; between fields"),
        ("name=Ana\nname=Rui", "between records"),
        ("name=Ana |", "is empty"),
        ("=Ana", "has no name"),
        ("[{'name': 'Ana'}]", "check its quotes"),
        (["Ana"], "not a list of records"),
        ([{"name": {"first": "Ana"}}], "'name' must be"),
        ("answerer=singup", "Did you mean 'signup'"),
    ],
)
def test_a_malformed_cell_gets_its_line_and_cause(demo, stores, cause):
    with pytest.raises(SetupError, match=f"cases.jsonl:1: 'stores' .*{cause}") as raised:
        read(demo, {"stores": stores})
    assert "Ana Lima'" not in str(raised.value)


@pytest.mark.parametrize(("column", "cell"), [("store", "name=Ana"), ("stored", []), ("Stoers", [{"event": "A"}])])
def test_a_misspelt_stores_is_named(demo, column, cell):
    with pytest.raises(SetupError, match="Did you mean 'stores'"):
        read(demo, {column: cell})


@pytest.mark.parametrize("notes", [{"scores": 4}, {"scores": "tone=4"}, {"store": "Lisbon"}, {"stories": ""}])
def test_notes_with_a_name_near_stores_are_left_alone(demo, notes):
    assert read(demo, notes).stores is None


def test_other_kinds_take_stores_for_notes(demo):
    assert read(demo, {"stores": "Lisbon, Porto"}, needed="answerer").stores is None


@pytest.mark.parametrize(
    ("cell", "stored", "fits"),
    [
        ("x=SAO  paulo", "São Paulo", True),
        ("x=São", "São Paulo", False),
        ("x=2.50", 2.5, True),
        ("x=120.0", "120", True),
        ("x=123", "0123", False),
        ("x=yes", True, True),
        ("x=1", True, False),
        ('{"x": false}', False, True),
        ("x=", False, False),
        ("x=b, a", ["a", "b"], True),
        ("x=a", ["a", "b"], False),
        ("y=", "a", True),
        ("x=https://example.org/?a=1&b=2", "https://example.org/?a=1&b=2", True),
        ("answerer=events", "a", False),
    ],
)
def test_comparing_a_value(cell, stored, fits):
    assert ExportedRecord("signup", "1", {"x": stored}).fits(parse_stores(cell)[0]) == fits


NAMES = st.text("abc_", min_size=1, max_size=4)


@given(st.lists(st.dictionaries(NAMES, st.text("aÉ1 ,.@-").map(str.strip), min_size=1), min_size=1, max_size=3))
def test_a_cell_reads_as_its_json_does(records):
    cell = " | ".join("; ".join(f"{name} = {value}" for name, value in record.items()) for record in records)
    assert parse_stores(cell) == parse_stores(json.dumps(records)) == records


@given(st.text('a=;|[]{}":, \n1'))
def test_any_cell_is_read_or_refused(cell):
    with suppress(ValueError):
        assert all(isinstance(record, dict) for record in parse_stores(cell))


FIELDS = st.dictionaries(st.sampled_from("ab"), st.sampled_from("xy"))


@given(st.lists(st.tuples(FIELDS, FIELDS), max_size=4))
def test_records_are_paired_if_any_order_would_pair_them(pairs):
    stored = [ExportedRecord("signup", str(number), values) for number, (values, _) in enumerate(pairs)]
    expected = [wanted for _, wanted in pairs]
    can_pair = any(all(map(ExportedRecord.fits, stored, order)) for order in permutations(expected))
    assert (not left_over(stored, expected)) == can_pair
