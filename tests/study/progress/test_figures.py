from datetime import date, timedelta

import numpy as np
import pytest
from scipy import stats

from tests.study.progress.attempts import answer_of, attempt, right
from trainer.study.attempt import Attempt, AttemptKind
from trainer.study.progress.attempt_words import recall
from trainer.study.progress.placement import MIX, placements_of
from trainer.study.progress.report import trend_by_answer, trend_by_day
from trainer.study.progress.tally import Tally, sample_of, tally_of
from trainer.wording.units import DOLLARS


def test_the_margin_is_that_of_scipy():
    values = np.random.default_rng(2).exponential(3, 200)
    low, high = stats.norm.interval(0.95, values.mean(), stats.sem(values))
    sample = sample_of(values[:80]) + sample_of([None, *values[80:]])
    assert (sample.mean - sample.margin, sample.mean + sample.margin) == pytest.approx((low, high), rel=1e-4)


def test_a_correct_answer_keeps_its_raw_loss_and_is_charged_nothing():
    mixed = attempt(grade="correct", loss=1.0)
    tally = tally_of(map(answer_of, [mixed, attempt(), attempt(loss=None)]))
    assert mixed.loss == 1
    assert (tally.count, tally.correct, tally.percent.mean, tally.blinds.mean) == (3, 1, 5, 1)


def test_the_trend_by_answer_runs_from_old_to_new():
    newest_first = [answer_of(each) for each in [right()] * 20 + [attempt()] * 20]
    points = trend_by_answer(newest_first, total=100).points
    assert [(point.position, point.tally.percent.mean) for point in points] == [(80, 10), (100, 0)]


def test_the_trend_by_day_pools_thin_days_and_drops_no_answer():
    first = date(2027, 1, 1)
    days = {first + timedelta(day): Tally(count) for day, count in enumerate([30, 5, 5, 15, 40, 2])}
    points = trend_by_day(days).points
    assert [(point.position - first.toordinal(), point.tally.count) for point in points] == [
        (0, 30),
        (3, 25),
        (5, 42),
    ]


def sitting(wrong):
    """Newest first, as the store gives them."""
    return [
        answer_of(
            (attempt if at < wrong else right)(
                street=str(street), actions=("fold" if facing else "check", "call")
            )
        )
        for at, (street, facing) in enumerate(MIX)
    ][::-1]


def test_a_placement_goes_on_where_it_stopped():
    placements = placements_of(sitting(0)[-10:])
    assert not placements.sittings
    assert [(each.streets[0], each.facing) for each in placements.drill.mix] == list(MIX[10:])


def test_questions_outside_the_mix_do_not_count():
    assert len(placements_of([answer_of(attempt())] * 30).left) == len(MIX) - 4


@pytest.mark.parametrize(
    ("later", "words"), [(13, "could still be luck"), (2, "gain is more"), (24, "drop is more")]
)
def test_a_change_is_claimed_only_beyond_the_margins(later, words):
    assert words in placements_of(sitting(later) + sitting(14)).verdict


def test_an_attempt_is_told_again_without_a_solve():
    told = recall(attempt(), DOLLARS)
    assert told.labels == ("Fold", "Call $10")
    assert told.story.startswith("River: You check, they bet $10.")
    assert told.verdict == "You chose: Call $10. Mistake: it lost $4, 10.0% of the pot."


def test_an_attempt_with_no_spot_is_told_by_its_prompt():
    told = recall(
        Attempt(kind=AttemptKind.ARITHMETIC, grade="mistake", chosen="", prompt="Half pot?"), DOLLARS
    )
    assert (told.situation, told.story, told.verdict) == (None, "Half pot?", "Time ran out. Mistake.")
