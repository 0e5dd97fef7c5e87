"""Simulated players of known skill. They misjudge each EV, which is not how the rating models them."""

from datetime import timedelta

import numpy as np
import pytest

from tests.study.progress.attempts import NOON, attempt, right
from trainer.store.profiles import Profiles
from trainer.store.trials import load_trials
from trainer.study.attempt import AttemptKind, Source
from trainer.study.progress.readiness import readiness_of
from trainer.study.progress.skills import RatedAnswer, Skill


def play(dice, count, noise, gap=0.07, skills=tuple(Skill)):
    """`noise` and `gap` are in pots, and may be functions of the share of the answers given and the skill."""
    trials = []
    for number in range(count):
        skill, gone = skills[dice.integers(len(skills))], number / count
        blur, usual = (each(gone, skill) if callable(each) else each for each in (noise, gap))
        losses = np.array([0, *np.sort(usual * dice.lognormal(0.4, 0.9, dice.integers(1, 4)))])
        chosen = (losses + blur * dice.standard_normal(len(losses))).argmin()
        fields = {"correct": chosen == 0, "luck": 1 / len(losses), "gap": losses[1]}
        trials.append(RatedAnswer(at=NOON, kind=AttemptKind.TABLE, placement=False, skill=skill, **fields))
    return trials


def rated(*arguments, **options):
    return readiness_of(play(*arguments, **options))


@pytest.mark.parametrize("seed", range(3))
def test_players_come_out_in_the_order_of_their_skill(seed):
    found = [rated(np.random.default_rng(seed), 500, noise) for noise in (100, 0.25, 0.1, 0.05, 0)]
    values = [each.rating.value for each in found]
    assert values == sorted(values) and values[0] < 12 and values[-1] > 95
    assert [each.ready for each in found[:3]] == [False] * 3 and found[-1].ready


def test_easy_questions_raise_the_score_but_hardly_the_rating():
    hard, easy = (play(np.random.default_rng(1), 700, 0.1, gap) for gap in (0.04, 0.16))
    known = [1 - np.mean([(not t.correct) / (1 - t.luck) for t in each]) for each in (hard, easy)]
    first, second = (readiness_of(each).rating for each in (hard, easy))
    assert known[1] - known[0] > 0.3
    assert abs(first.value - second.value) < np.hypot(first.margin, second.margin)


def test_the_margin_covers_the_rating_that_more_answers_give():
    dice = np.random.default_rng(2)
    truth = np.mean([rated(dice, 900, 0.1).rating.value for _ in range(4)])
    found = [rated(dice, 100, 0.1).rating for _ in range(40)]
    assert np.mean([abs(each.value - truth) <= each.margin for each in found]) >= 0.875


@pytest.mark.parametrize(
    "options",
    [
        {"noise": 0.1},
        {"noise": 0.1, "gap": lambda gone, _: 0.03 + 0.25 * gone},  # the questions get easier
    ],
)
def test_one_who_does_not_improve_is_never_told_so(options):
    for seed in range(15):
        trials = play(np.random.default_rng(seed), 400, **options)
        assert [readiness_of(trials[:count]).trend for count in (100, 250, 400)] == [0, 0, 0]


def test_turning_to_a_stronger_skill_is_no_improvement():
    dice = np.random.default_rng(4)
    trials = play(dice, 200, 0.4, skills=[Skill.FOLDING]) + play(dice, 200, 0.02, skills=[Skill.PREFLOP])
    found = readiness_of(trials)
    assert (found.trend, found.to_mend[0], found.ready) == (0, Skill.FOLDING, False)
    assert found.line(Skill.MULTIWAY) == "Not tested yet"


def test_one_who_improves_is_told_so():
    assert rated(np.random.default_rng(5), 500, lambda gone, _: 0.3 * 0.1**gone).trend == 1


def test_only_new_questions_count():
    seen = {"scenario": "live-button-raise"}
    with Profiles().open() as profile:
        profile.record(attempt(**seen))
        profile.record(right(**seen, at=NOON + timedelta(1)))  # the same question again
        profile.record(right(hand=5))  # a spot of the user's own
        for hand, source in enumerate((Source.REVIEW, Source.LESSON, Source.LEAK), 10):
            profile.record(right(**seen, hand=hand, source=source))
        at_table = {
            "kind": AttemptKind.TABLE,
            "source": Source.TABLE,
            "spot": None,
            "at": NOON + timedelta(2),
        }
        profile.record(right(**at_table, details={"players": 3, "right": [0]}))
        profile.record(right(**at_table, hand=6, details={"right": [0, 1]}))  # it cannot be got wrong
        found = [(each.skill, each.correct, each.luck, each.gap) for each in load_trials(profile)]
    assert found == [(Skill.FOLDING, False, 0.5, 0.1), (Skill.MULTIWAY, True, 0.5, 0.1)]
