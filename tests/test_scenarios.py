import pytest

import emptychair
from emptychair import games
from emptychair.core.turn import Question, every_result
from tests.examples import SCENARIOS


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(name):
    example = emptychair.read(SCENARIOS[name])
    assert example.case.expect, "A scenario has to expect something."
    example.check()


def cited_by(case):
    procedure = case.game.resolvers[case.resolve].procedure
    results = every_result(procedure, case.position, case.answers, case.seed)
    assert not isinstance(results, Question)
    steps = [step for result in results for step in result.steps]
    return {rule for step in steps for rule in (*step.rules, *(loser.rule for loser in step.passed))}


@pytest.mark.parametrize("game", games.names())
def test_every_rule_is_exercised_by_a_scenario(game):
    cases = [emptychair.read(text).case for name, text in SCENARIOS.items() if name.startswith(f"{game}/")]
    cited = set().union(*map(cited_by, cases))
    assert sorted(rule.id for rule in cited ^ set(games.find(game).rules)) == []
