from collections import Counter

import numpy as np
import pytest

from tests.study.progress.attempts import answer_of, attempt, right
from trainer.poker.actions import Street
from trainer.study.drill.spec import Filters
from trainer.study.progress.leaks import find_leaks, leak_drill, no_leaks_text
from trainer.study.progress.situations import DecisionKind, Holding, Rate, natural_rates

RIVER, FLOP = (DecisionKind(street, True, Holding.WEAKER_PAIR) for street in (Street.RIVER, Street.FLOP))
RATES = {RIVER: Rate(decisions=2, pot=30), FLOP: Rate(decisions=10, pot=15)}
ELSEWHERE = [right(street="turn")] * 50


def leaks_in(attempts, rates=RATES):
    return find_leaks([answer_of(each) for each in attempts], rates)


def test_a_leak_is_named_and_priced():
    # By hand: 4 of 10 lose 10% of the pot, so 4% a decision; of a 30 bb pot, twice in 100 flops: 2.4 bb.
    (leak,) = leaks_in([attempt()] * 4 + [right()] * 6 + ELSEWHERE)
    assert leak.text == "You call river bets too often with a pair below top pair"
    assert (leak.cost, leak.slips, leak.answers) == (pytest.approx(2.4), 4, 10)
    assert (leak.drill.filters.streets, leak.drill.filters.facing) == ((Street.RIVER,), True)


def test_leaks_rank_by_how_often_play_brings_them_up_not_by_how_often_they_were_asked():
    asked_often, asked_seldom = [attempt(), right()] * 20, [attempt(street="flop"), right(street="flop")] * 5
    leaks = leaks_in(asked_often + asked_seldom)
    assert [(leak.kind, leak.cost) for leak in leaks] == [
        (FLOP, pytest.approx(7.5)),
        (RIVER, pytest.approx(3)),
    ]
    assert Counter(leak_drill(leaks).mix) == {FLOP.filters: 14, RIVER.filters: 6}  # 20 shared as 7.5 to 3


@pytest.mark.parametrize(
    "attempts",
    [
        [attempt()] * 49,
        [attempt()] * 7 + ELSEWHERE,
        [attempt()] * 2 + [right()] * 10 + ELSEWHERE,
        [attempt(chosen="fold", frequencies=(0.0, 1.0), excused=True)] * 60,
        [right()] * 40 + [attempt()] * 40,
        [attempt()] * 4 + [right()] * 50,
        [attempt(), attempt(chosen="fold", frequencies=(0.0, 1.0))] * 30,
    ],
    ids=[
        "few in all",
        "few of the kind",
        "few slips",
        "sound live folds",
        "mended",
        "stray slips",
        "both ways",
    ],
)
def test_what_is_not_a_leak(attempts):
    assert leaks_in(attempts) == []
    assert no_leaks_text(len(attempts)).startswith("Not enough yet")


@pytest.mark.parametrize(
    ("chosen", "best", "words"),
    [
        ("fold", "call", "fold to river bets too often"),
        ("call", "raise 30", "only call river bets when you should raise"),
        ("raise 30", "fold", "raise river bets too often"),
        ("raise 100", "raise 30", "raise too large on the river"),
        ("check", "bet 9", "check the river too often"),
        ("bet 9", "check", "bet the river too often"),
        ("bet 9", "bet 20", "bet too small on the river"),
    ],
)
def test_each_habit_has_its_words(chosen, best, words):
    actions = (
        ("check", "bet 9", "bet 20")
        if chosen[0] == "b" or chosen == "check"
        else ("fold", "call", "raise 30", "raise 100")
    )
    slip = attempt(
        chosen=chosen, actions=actions, frequencies=tuple(float(a == best) for a in actions), evs=()
    )
    (leak,) = leaks_in([slip] * 50, RATES | {RIVER._replace(facing=False): Rate(1, 1)})
    assert words in leak.text


HOLDINGS = [
    {"hand_class": made, "hand_group": group}
    for made, group in (
        ("SET", "STRONG"),
        ("OVERPAIR", "STRONG"),
        ("LOW_PAIR", "MEDIUM"),
        ("NOTHING", "WEAK"),
    )
]


def answers_of(player, count, seed):
    """As in the default drill: a third face a bet, and each answer is right as often as any other."""
    dice = np.random.default_rng(seed)
    for _ in range(count):
        actions = ("fold", "call", "raise 30") if dice.random() < 1 / 3 else ("check", "bet 9", "bet 20")
        best = actions[dice.integers(3)]
        chosen = player(actions, best, dice)
        yield (right if chosen == best else attempt)(
            chosen=chosen,
            actions=actions,
            frequencies=tuple(float(each == best) for each in actions),
            evs=(),
            street=str(dice.choice(["flop", "turn", "river"])),
            **HOLDINGS[dice.integers(len(HOLDINGS))],
        )


@pytest.mark.parametrize("seed", range(5))
def test_folding_to_every_bet_is_named_as_one_habit_within_sixty_answers(seed):
    def folder(actions, best, _):
        return "fold" if "fold" in actions else best

    (leak,) = leaks_in(answers_of(folder, 60, seed), None)
    assert leak.text == "You fold to bets too often"
    assert leak.filters == Filters(facing=True)


def test_a_sound_player_is_seldom_told_of_a_leak():
    def sound(actions, best, dice):  # right fourteen times in fifteen
        return actions[dice.integers(3)] if dice.random() < 0.1 else best

    assert sum(bool(leaks_in(answers_of(sound, 200, seed), None)) for seed in range(20)) <= 2


def test_a_general_habit_names_what_its_slips_share():
    # By hand: three answers of each kind all lose 10%, of a 20 bb pot, once in 100 flops: 2 bb a kind.
    slips = [attempt(**holding) for holding in HOLDINGS] * 3
    rates = {DecisionKind(Street.RIVER, True, held): Rate(1, 20) for held in Holding}
    (leak,) = leaks_in(slips + ELSEWHERE, rates)
    assert (leak.text, leak.slips, leak.answers) == ("You call river bets too often", 12, 12)
    assert (leak.cost, leak.filters) == (pytest.approx(8), Filters(streets=(Street.RIVER,), facing=True))


def test_the_shipped_rates_cover_every_kind_of_decision():
    rates = natural_rates()
    kinds = {
        DecisionKind(street, facing, held)
        for street in Street
        for facing in (False, True)
        for held in Holding
    }
    assert set(rates) == {
        kind for kind in kinds if (kind.street, kind.holding) != (Street.RIVER, Holding.STRONG_DRAW)
    }
    flop, turn, river = (
        sum(r.decisions for kind, r in rates.items() if kind.street is each) for each in Street
    )
    assert 200 > flop >= 100 > turn > river > 10  # every flop brings a decision, and hands end on each street
