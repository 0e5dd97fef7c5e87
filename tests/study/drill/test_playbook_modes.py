"""The drills of the live charts and of the playbook."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tests.study.drill.sitting import sit
from trainer.poker.actions import Move
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.store.overview import load_standing
from trainer.strategies.preflop.games import shipped_games
from trainer.study.attempt import AttemptKind
from trainer.study.drill.session import Session
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.drill.steps import Choice, Quiz, Work
from trainer.study.progress.preflop_leaks import costliest_drill
from trainer.study.table.attempts import grade_of


def answers(spec, sources, pick):
    session = Session(spec, sources, np.random.default_rng(1))
    session.advance()
    while step := session.step:
        result = step.run(Watch()) if isinstance(step, Work) else session.decide(pick(step))
        if isinstance(step, Choice):
            yield result
        session.advance(result)


def by_the_chart(choice):
    return int(np.argmax([option.frequency for option in choice.judge(0)[1].options]))


def test_a_live_answer_has_a_cost_a_severity_and_a_reason_and_the_chart_is_never_wrong(sources, profile):
    found = list(answers(DrillSpec(mode=Mode.PREFLOP, length=50), sources, by_the_chart))
    assert not any(each.mistaken for each in found)
    assert all(
        re.search("chart|Playbook rule", each.feedback.rule) and each.feedback.thought for each in found
    )
    assert len({each.choice.topic for each in found}) >= 4
    assert {(one.kind, one.loss is None) for one in profile.attempts()} == {(AttemptKind.PREFLOP, False)}
    others = [each.choice.judge(at)[0] for each in found for at in range(len(each.choice.options))]
    assert len({one.grade for one in others}) >= 3
    for one in others:
        assert one.loss == pytest.approx(max(one.evs) - one.evs[one.actions.index(one.chosen)])
        assert one.correct or one.loss > max(one.big_blind / 2, grade_of(one).chosen.margin)
    wins = Counter(each.choice.moves[at] for each in found for at in each.attempt.details["right"])
    assert max(wins.values()) < 0.6 * len(found)  # no one button passes


def test_calling_every_raise_is_found_as_a_leak_with_a_drill_of_its_own(sources, profile, clock):
    spec = DrillSpec(mode=Mode.PREFLOP, length=30, filters=Filters(pot_types=("single-raised",)))
    list(answers(spec, sources, lambda choice: choice.moves.index(Move.CALL)))
    leaks = load_standing(profile, clock.now).leaks
    assert "You call with too many hands before the flop, against a raise" in [leak.text for leak in leaks]
    assert (costliest_drill(leaks).mode, costliest_drill(leaks).filters) == (spec.mode, spec.filters)


@pytest.mark.parametrize(
    "changes",
    [{"players": 7, "open_size": 12}, {"straddle": 4}, {"straddle": 4, "players": 3}, {"stack": 25}],
)
def test_at_an_odd_table_it_asks_only_what_can_happen(sources, changes):
    game = replace(shipped_games()[0], id="mine", name="Mine", **changes)
    steps = sit(
        DrillSpec(mode=Mode.PREFLOP, game="mine", length=12), replace(sources, games=lambda: (game,))
    )[1]
    assert len(steps) == 12
    for step in steps:
        assert isinstance(
            step, Quiz if game.stack == 25 else Choice
        )  # the table has no price for 12 big blinds
        assert len(step.table.places) == game.players
        amounts = map(int, re.findall(r"\$(\d+)", " ".join(step.options)))
        assert all(0 < amount <= (25 if game.stack == 25 else 400) for amount in amounts)


@pytest.mark.parametrize("facing", [False, True])
def test_the_playbooks_drill_names_a_rule_whose_move_is_right(sources, facing):
    for chosen in answers(
        DrillSpec(mode=Mode.PLAYBOOK, length=2, filters=Filters(facing=facing)), sources, lambda _: 0
    ):
        said = re.search(
            r".*\b(bet (?=a third|two|the pot)|raise(?= to)|call|check|fold)", chosen.feedback.rule
        )
        assert (Move.FOLD in chosen.choice.moves) is facing and chosen.choice.table.board
        judged = (
            chosen.choice.judge(at)[1]
            for at, move in enumerate(chosen.choice.moves)
            if str(move) == said[1].strip()
        )
        assert Verdict.CORRECT in [feedback.verdict for feedback in judged]
