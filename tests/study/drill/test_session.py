"""What happens to an answer: stored, summed up, and brought back."""

import json
import weakref
from datetime import timedelta

import numpy as np
import pytest

from tests.study.drill import sitting
from tests.study.drill.sitting import NOON, POLAR, RIVER, guesser, sit, steps_of, summarise
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CALL, Move, Player, Street, parse_line
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.hand_classes import hand_class
from trainer.study.attempt import Attempt, AttemptKind
from trainer.study.drill.modes import SCRIPTS
from trainer.study.drill.orders import Origin
from trainer.study.drill.session import KEPT, Session
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.drill.spec_text import dump_spec, load_spec
from trainer.study.drill.steps import Ask, Choice
from trainer.study.drill.table_picture import TablePicture
from trainer.study.feedback import Feedback
from trainer.study.grading import Verdict
from trainer.study.spaced_review import idea_of

LATER = NOON + timedelta(hours=1)
FAR = NOON + timedelta(days=999)
# The polar game, with IP locked to shove every hand.
OVER_BLUFFED = POLAR + '[[lock]]\nline = "check"\nstrategy = { "bet 100" = "AA,QQ" }'


def asks(steps):
    return [step for step in steps if isinstance(step, Ask)]


def test_an_attempt_carries_its_own_spot_line_and_evs(sources, profile):
    session, _ = sit(DrillSpec(spot=parse_spot(RIVER), length=1), sources, sitting.worst)
    grade, (attempt,) = session.outcomes[0].grade, profile.attempts()
    assert (attempt.spot, attempt.line, attempt.hand) == (
        parse_spot(RIVER),
        grade.question.situation.line,
        grade.question.hand,
    )
    assert attempt.evs == pytest.approx(grade.question.evs)
    assert (attempt.loss, attempt.seconds) == (grade.loss, 3.0)
    assert attempt.explanation.startswith(session.outcomes[0].feedback.thought)


def test_a_failed_write_leaves_the_question_open(sources, profile):
    def full_disk(*_):
        raise InputError("the disk is full")

    sources.journal.record = full_disk
    session = Session(DrillSpec(spot=parse_spot(RIVER)), sources, np.random.default_rng(1))
    with pytest.raises(InputError, match="disk is full"):
        list(sitting.steps_of(session, sitting.passive, None))
    assert (type(session.step), session.outcomes) == (Ask, [])


def test_a_mistake_returns_later_as_the_same_idea_with_other_cards(sources, profile, clock):
    (first,) = asks(sit(DrillSpec(spot=parse_spot(RIVER), length=1), sources, sitting.worst)[1])
    assert not asks(sit(DrillSpec(reviews_only=True), sources)[1])
    clock.now = LATER
    (again,) = asks(sit(DrillSpec(reviews_only=True), sources)[1])
    before, now = first.question, again.question
    assert now.situation.board != before.situation.board
    assert [card >> 2 for card in now.situation.board] == [card >> 2 for card in before.situation.board]
    assert hand_class(now.situation.board, now.hand) is hand_class(before.situation.board, before.hand)
    assert (now.situation.line, now.correct.tolist()) == (before.situation.line, before.correct.tolist())
    assert profile.attempts()[0].source == "review"


def test_right_reviews_space_out_and_a_wrong_one_comes_back_soon(sources, clock):
    (ask,) = asks(sit(DrillSpec(spot=parse_spot(RIVER), length=1), sources, sitting.worst)[1])
    waits = []
    for player in (sitting.solver,) * 4 + (sitting.worst,):
        clock.now = sources.journal.card(idea_of(ask.question)).due
        sit(DrillSpec(reviews_only=True), sources, player)
        waits.append(sources.journal.card(idea_of(ask.question)).due - clock.now)
    assert timedelta(days=1) <= waits[0] < waits[2] < waits[3]
    assert waits[4] == timedelta(minutes=10)


def test_a_right_answer_schedules_nothing(sources):
    sit(DrillSpec(spot=parse_spot(RIVER), length=5), sources, lambda question, _: question.best)
    assert not sources.journal.due_cards(FAR, 9)


def test_the_default_drill_mixes_reviews_weak_areas_and_new_material(sources, clock):
    sit(DrillSpec(spot=parse_spot(RIVER), length=6), sources, sitting.worst)
    clock.now = LATER
    sources.journal.weak_areas = lambda: [Filters(streets=(Street.FLOP,), hand_classes=("STRONG",))]
    assert {ask.origin for ask in asks(sit(DrillSpec(length=8), sources)[1])} == set(Origin)


def test_a_choice_is_stored_and_scored_as_its_own_judge_says(sources, profile, monkeypatch):
    def judge(option):
        attempt = Attempt(
            kind=AttemptKind.PREFLOP, grade="blunder", chosen="fold", loss=6, pot=20, big_blind=2
        )
        return attempt, Feedback(verdict=Verdict.BLUNDER, cost="", thought="Call.", chosen=option)

    def script(_):
        table = TablePicture(places=(), pot="$20")
        yield Choice(table=table, options=("Fold", "Call"), moves=(Move.FOLD, Move.CALL), judge=judge)

    monkeypatch.setitem(SCRIPTS, Mode.PREFLOP, script)
    session = Session(DrillSpec(mode=Mode.PREFLOP, tag="placement"), sources)
    session.advance()
    assert session.decide(None, 4.0).feedback.warnings == ("Time ran out, which counts as a fold.",)
    (stored,), summary = profile.attempts(), session.score.summary()
    assert (stored.source, stored.explanation, stored.seconds) == ("placement", "Call.", 4.0)
    assert (summary.right, summary.loss_bb, summary.loss_pct, len(summary.worst)) == (0, 3, 30, 1)
    assert summary.loss_text == "$6"


def test_the_summary_sets_the_user_beside_equilibrium_with_the_same_hands(sources):
    session, _ = sit(DrillSpec(spot=parse_spot(RIVER), length=14), sources, sitting.passive)
    grades, summary = [answered.grade for answered in session.outcomes], summarise(session.outcomes)
    facing = [grade.question for grade in grades if grade.action == CALL]
    betting = [grade.question for grade in grades if grade.action != CALL]
    bet, fold, _ = summary.tendencies
    assert (bet.yours, fold.yours, bet.chances, fold.chances) == (0, 0, len(betting), len(facing))
    assert bet.equilibrium == pytest.approx(np.mean([1 - question.strategy[0] for question in betting]))
    assert fold.equilibrium == pytest.approx(np.mean([question.strategy[0] for question in facing]))
    assert summary.loss_bb == pytest.approx(sum(grade.charged for grade in grades) / 2 / 14)
    assert summary.worst[0].grade.loss == max(grade.charged for grade in grades)


def test_a_saved_drill_reads_back_the_same(sources):
    filters = Filters(
        seats=(Player.IP,),
        streets=(Street.TURN,),
        flops=(parse_cards("Kd 8s 4h"),),
        facing=False,
        textures=("paired",),
    )
    spec = DrillSpec(
        name="<b>Tom's</b>",
        mode=Mode.HAND,
        filters=filters,
        mix=(filters,),
        clock=7,
        spot=parse_spot(RIVER),
        line=parse_line("check"),
    )
    sources.journal.save_drill(spec)
    assert sources.journal.saved_drill(*sources.journal.drill_names()) == spec


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "newer Bluffcatcher"), ({"mode": "x"}, "damaged"), ({"filters": 3}, "damaged")],
)
def test_a_saved_drill_that_cannot_be_read_says_why(change, cause):
    with pytest.raises(InputError, match=cause):
        load_spec(json.dumps(json.loads(dump_spec(DrillSpec())) | change))


def test_an_endless_drill_scores_every_answer_but_keeps_only_the_latest(sources):
    session, dice = Session(DrillSpec(spot=parse_spot(RIVER), length=0), sources), np.random.default_rng(3)
    answers = []
    for _ in steps_of(session, guesser, dice):
        if session.outcomes and not (answers and session.outcomes[-1] is answers[-1]):
            answers.append(session.outcomes[-1])
        if len(answers) == KEPT + 10:
            break
    summary, scored = session.score.summary(), [each for each in answers if each.scored]
    losses = sorted((each.grade.loss_pct for each in scored if each.mistaken), reverse=True)
    assert session.outcomes == answers[-KEPT:]
    assert (summary.asked, summary.right) == (len(scored), len(scored) - len(losses))
    assert summary.loss_pct == pytest.approx(sum(losses) / len(scored))
    costs = sorted((each.grade.loss for each in scored if each.mistaken), reverse=True)
    assert [each.grade.loss for each in summary.worst] == costs[:9]


def test_a_closed_session_is_freed_without_the_cycle_collector(sources):
    session = Session(DrillSpec(spot=parse_spot(RIVER)), sources)
    session.advance()
    session.close()
    alive = weakref.ref(session)
    del session
    assert alive() is None
