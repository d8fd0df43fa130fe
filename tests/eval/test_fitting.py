import pytest
from typer.testing import CliRunner

from tertulia.cli.main import app
from tertulia.eval.fitting.constants import find_constant, holding
from tertulia.eval.fitting.groups import GROUPS, constants_of
from tertulia.eval.fitting.scores import ACT_CASES, ActCase
from tertulia.eval.fitting.search import CoordinateSearch
from tertulia.eval.json_lines import read_json_lines
from tertulia.language import act_classifier, classifier, ridge
from tertulia.language.act_examples import recall


@pytest.mark.parametrize("group", GROUPS)
def test_each_group_has_a_command_and_names_numbers_in_the_source(group):
    assert constants_of(group)
    assert CliRunner().invoke(app, ["eval", "fit", group, "--help"]).exit_code == 0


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
