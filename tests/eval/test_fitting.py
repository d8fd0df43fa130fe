import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

import tertulia
from tertulia.cli import fitting
from tertulia.cli.main import app
from tertulia.controller.interpreter import verdict
from tertulia.eval.fitting.constants import find_constant, holding
from tertulia.eval.fitting.groups import GROUPS, constants_of
from tertulia.eval.fitting.scores import ACT_CASES, ActCase
from tertulia.eval.fitting.search import CoordinateSearch, print_search
from tertulia.eval.json_lines import read_json_lines
from tertulia.language import act_classifier, classifier, naming, ridge, spelling
from tertulia.language.act_examples import recall
from tertulia.language.values import names
from tertulia.locales import per_language

ROOT = Path(tertulia.__file__).parent


@pytest.mark.parametrize("group", GROUPS)
def test_each_group_has_a_command_and_names_numbers_in_the_source(group):
    assert constants_of(group)
    assert CliRunner().invoke(app, ["eval", "fit", group, "--help"]).exit_code == 0


def test_each_command_that_searches_has_a_group():
    assert {command.callback.__name__ for command in fitting.app.registered_commands} == {*GROUPS, "answers"}


def read_at_import(node: ast.AST) -> Iterator[str]:
    """The names that are read anywhere but in a function's body, such as in a default or in another constant."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield node.id
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        children = [node.args, *node.decorator_list]
    elif isinstance(node, ast.Lambda):
        children = [node.args]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from read_at_import(child)


@cache
def sources() -> dict[str, str]:
    folders = [path.parent for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests"]
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    return {".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text("utf-8") for path in paths}


def modules_with(module: str, name: str) -> Iterator[ast.Module]:
    """The module itself, and those that import such a name."""
    for path, text in sources().items():
        is_its_own = path.removesuffix(".__init__") == module
        if name in text and (is_its_own or not name.startswith("_")):
            tree = ast.parse(text)
            if is_its_own or any(isinstance(node, ast.alias) and node.name == name for node in ast.walk(tree)):
                yield tree


@pytest.mark.parametrize("group", GROUPS)
def test_each_constant_is_read_where_a_search_can_vary_it(group):
    for constant in constants_of(group):
        name, _, field = constant.name.partition(".")
        trees = [*modules_with(constant.module, name)]
        mentions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == name]
        assert any(isinstance(node.ctx, ast.Load) for node in mentions), f"Nothing reads {constant}."
        if not field:  # a record is changed in place
            assert not any(name in read_at_import(tree) for tree in trees), f"{constant} is copied at import."


def test_a_records_field_is_varied_wherever_the_record_is_held():
    constant = find_constant("language.values.names._NAMED.sure")
    with holding({constant: 0.9}):
        assert names._OWN_BEFORE["naming"].sure == 0.9
    assert names._NAMED.sure == constant.shipped


def test_a_namesake_in_another_module_is_left_alone(monkeypatch):
    monkeypatch.setattr(naming, "_LONG_WORD", spelling._LONG_WORD)
    constant = find_constant("language.spelling._LONG_WORD")
    with holding({constant: 99}):
        assert (99, constant.shipped) == (spelling._LONG_WORD, naming._LONG_WORD)


def test_what_the_reader_learnt_with_another_value_is_not_kept():
    learnt = per_language(lambda language: ridge.RIDGE)
    shipped = learnt("en")
    with holding({find_constant("language.ridge.RIDGE"): 0.9}):
        assert learnt("en") == 0.9
    assert learnt("en") == shipped


def test_the_report_sets_the_fitted_value_beside_the_shipped_one(capsys):
    bias, *_ = constants = constants_of("following")[:2]
    print_search(constants, lambda: float(bias.shipped != verdict._STAYING_BIAS), rounds=1)
    moved, flat = [line for line in capsys.readouterr().out.splitlines() if line.startswith(bias.module)]
    _, shipped, fitted, score = moved.split()
    assert float(shipped) == bias.shipped < float(fitted) and score == "1.00"
    assert flat.endswith("the score is flat here")


def test_the_search_climbs_to_the_best_values_and_leaves_the_shipped_ones():
    paths = ("language.ridge.RIDGE", "language.act_classifier._SHARPNESS", "language.ridge._REWORDING")
    constants = [*map(find_constant, paths)]
    # The classifier has imported RIDGE, so it has a name of its own for it.
    search = CoordinateSearch(constants, lambda: -abs(classifier.RIDGE - 0.4) - abs(act_classifier._SHARPNESS - 10))
    *_, (share, whole, idle) = ([*search.round(number)] for number in range(3))
    assert share.value == pytest.approx(0.4, abs=0.02)
    assert whole.value == 10
    assert share.has_effect and not idle.has_effect
    assert idle.value == idle.constant.shipped
    assert classifier.RIDGE == ridge.RIDGE == share.constant.shipped


def test_a_constant_is_put_back_when_a_benchmark_fails():
    constant = find_constant("language.ridge.RIDGE")
    with pytest.raises(KeyboardInterrupt), holding({constant: 0.9}):
        raise KeyboardInterrupt
    assert constant.shipped == ridge.RIDGE


def test_the_cases_for_acts_are_not_among_the_examples():
    assert [case.text for case in read_json_lines(ACT_CASES, ActCase) if recall(case.text, "en")] == []
