from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from tests.play.night.nights import GAME, VEGAS
from tests.study.drill.sitting import sit
from tests.study.table.hands import played, priced, river_bet
from trainer.poker.actions import CALL, Move, Street
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.study.attempt import AttemptKind, Source
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.drill.spec_text import dump_spec, load_spec
from trainer.study.table.attempts import grade_of, table_attempt
from trainer.study.table.decision import TableDecision
from trainer.study.table.finder import QuestionFinder
from trainer.study.table.kinds import kinds_of

pytestmark = pytest.mark.usefixtures("few_deals")


@pytest.mark.parametrize(
    ("actions", "board", "stack", "kinds"),
    [
        ("f, f", "", 200, set()),
        ("c, f", "", 120, {"limped", "short"}),
        ("raise 24", "", 200, {"big-bet"}),
        ("f, f, f, c, c, x, bet 3, c", "Kd 8s 4h", 200, {"limped", "multiway"}),
        ("f, f, f, c, c, x, bet 4, c", "Kd 8s 4h", 200, {"limped", "multiway", "big-bet"}),
    ],
)
def test_kinds_of_situation(actions, board, stack, kinds):
    assert kinds_of(TableDecision(hand=played(actions, board, stacks=(stack,) * 6))) == kinds


def test_no_one_button_scores_over_half_and_every_question_has_a_stake(monkeypatch):
    def made_up(decision, *_, **__):
        """The first button is right for half the hands, and a tenth have nothing at stake."""
        moves, kind = decision.table.moves, decision.combo % 10
        names = [f"{move!s} 9" if move >= Move.BET else str(move) for move in moves]
        right = names[0 if kind < 5 else kind % len(names)]
        return priced(decision, **{name: (name == right) * (9.0 if kind < 9 else 0.1) for name in names})

    monkeypatch.setattr("trainer.study.table.finder.price_decision", made_up)
    monkeypatch.setattr(QuestionFinder, "_explained", lambda *_: True)
    finder = QuestionFinder(GAME, VEGAS, np.random.default_rng(2))
    questions = [finder.question(lambda _: True, Watch()) for _ in range(20)]
    assert len({each.decision.table.round for each in questions}) > 2
    for button in (0, 1, 2, -1):
        pressed = [each.options[min(button, len(each.options) - 1)] for each in questions]
        assert sum(option.verdict is Verdict.CORRECT for option in pressed) <= 10
    assert all(max(map(each.loss, each.options)) >= GAME.big_blind for each in questions)


def test_filters_hold_and_are_saved(sources, profile):
    filters = Filters(table_kinds=("limped", "multiway"), streets=(Street.RIVER,))
    spec = DrillSpec(mode=Mode.TABLE, filters=filters, length=2)
    assert load_spec(dump_spec(spec)) == spec
    sit(spec, sources)
    decisions = [grade_of(attempt).decision for attempt in profile.attempts(AttemptKind.TABLE)]
    assert len(decisions) == 2
    for each in decisions:
        assert len(each.hand.board) == 5 and len(each.table.left) > 2
        assert sum(bool(player.cards) for player in each.hand.players) == 1
        assert all(not act.amount for act in each.hand.acts if not act.round)


def test_a_mistake_at_the_table_is_due_with_the_other_reviews_and_returns_with_other_cards(
    sources, profile, clock
):
    mistake = priced(river_bet("3s 2c"), fold=0.0, call=-40.0).grade(CALL)
    sources.journal.record(replace(table_attempt(mistake), at=clock.now), None)
    clock.now += timedelta(minutes=11)
    assert sources.journal.due_count(clock.now) == 1
    sit(DrillSpec(reviews_only=True), sources)
    review = profile.attempts(limit=1)[0]
    assert (review.source, review.best) == (Source.REVIEW, "fold")
    assert grade_of(review).decision.hand.board != mistake.decision.hand.board
    assert (profile.count(), sources.journal.due_count(clock.now)) == (2, 0)
