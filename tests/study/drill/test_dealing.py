"""Which questions a drill asks."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from tests.study.drill import sitting
from tests.study.drill.sitting import POLAR, RIVER, TURN, sit
from trainer.engine.engine import Engine
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Player, Street, parse_line
from trainer.poker.cards import combo_text, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.flops import flop_class
from trainer.poker.hand_classes import HandClass, hand_class
from trainer.poker.hand_groups import HandGroup, hand_group
from trainer.solver.watch import Watch
from trainer.store.library import Library
from trainer.store.overview import save_goal
from trainer.study.drill.matching import NoMatch
from trainer.study.drill.session import Session
from trainer.study.drill.spec import DrillSpec, Filters
from trainer.study.drill.steps import Ask, Work
from trainer.study.progress.goal import Goal

FLOP_ONLY = Filters(streets=(Street.FLOP,))


def questions(spec, sources, **options):
    return [step.question for step in sit(spec, sources, **options)[1] if isinstance(step, Ask)]


@pytest.fixture
def shipped(sources):
    """The shipped library, with an engine that has solved nothing."""
    library = Library()
    return replace(sources, library=library, engine=Engine(library=library))


def test_the_default_drill_covers_every_street_and_is_mostly_check_or_bet(sources):
    asked = questions(DrillSpec(length=9), sources)
    streets = Counter(question.situation.street for question in asked)
    assert min(streets[street] for street in Street) >= 2
    assert sum(not question.situation.to_call for question in asked) >= 5
    assert all(question.trustworthy and question.player is Player.IP for question in asked)
    assert len({question.situation.board[:3] for question in asked}) > 2  # two flops, in changing suits


def test_while_no_solve_ends_the_library_keeps_serving_flops(shipped):
    _, steps = sit(DrillSpec(length=8), shipped, errands=False)
    assert not any(step.solving for step in steps if isinstance(step, Work))
    assert [step.question.situation.street for step in steps if isinstance(step, Ask)] == [Street.FLOP] * 8


def test_guessing_fails_the_library_flops_and_the_solver_passes(shipped):
    # Source: the targets of docs/drill.md. So few questions can tell only for the players who draw lots;
    # tests/benchmarks/simulated_players.py holds all four to them, on every street.
    asked, dice = questions(DrillSpec(length=30, filters=FLOP_ONLY), shipped), np.random.default_rng(2)
    assert np.mean([each.strategy @ each.correct for each in asked]) >= 0.99
    assert (
        np.mean([each.grade(sitting.guesser(each, dice)).correct for each in asked for _ in range(30)]) < 0.6
    )


def test_the_next_flop_is_found_while_the_user_thinks(shipped):
    session = Session(DrillSpec(length=2, filters=FLOP_ONLY), shipped, np.random.default_rng(1))
    steps = sitting.steps_of(session, sitting.passive, None)
    next(step for step in steps if isinstance(step, Ask))
    session.preparation().run(Watch())
    assert isinstance(next(steps), Ask)
    assert session.preparation() is None


def test_natural_hands_come_at_their_frequencies_and_chosen_ones_have_something_at_stake(sources):
    # AA is half of IP's range. It must bet, while QQ may do either.
    spec = DrillSpec(spot=parse_spot(POLAR), line=parse_line("check"), length=40)
    aces = [
        np.mean(
            [combo_text(each.hand)[0] == "A" for each in questions(replace(spec, natural=natural), sources)]
        )
        for natural in (True, False)
    ]
    assert aces[0] == pytest.approx(0.5, abs=0.17)
    assert aces[1] > aces[0] + 0.1


def test_only_hands_that_the_board_leaves_are_dealt(sources):
    spot = parse_spot('board = "Ad Kd 4h 2h 9c"\npot = 10\nstack = 20\noop = "A2s"\nip = "KQs,44"')
    asked = questions(DrillSpec(spot=spot, filters=Filters(seats=(Player.OOP,)), length=12), sources)
    assert {combo_text(question.hand) for question in asked} == {"Ac2c", "As2s"}


def test_every_filter_holds(sources):
    filters = Filters(seats=(Player.OOP,), facing=True, hand_classes=("MEDIUM",), close=True)
    for question in questions(DrillSpec(spot=parse_spot(RIVER), filters=filters, length=8), sources):
        assert question.player is Player.OOP
        assert question.situation.to_call
        assert hand_group(question.situation.board, question.hand) is HandGroup.MEDIUM
        assert np.sort(question.loss_pct)[1] <= 2


def test_library_filters_hold(shipped):
    filters = replace(
        FLOP_ONLY, raiser=False, textures=("ace-high", "king-high", "rainbow"), hand_classes=("SET",)
    )
    for question in questions(DrillSpec(filters=filters, length=6), shipped):
        board = question.situation.board
        assert max(board) >> 2 >= 11
        assert len({card & 3 for card in board}) == 3
        assert question.player is not question.situation.spot.raiser
        assert hand_class(board, question.hand) is HandClass.SET


def test_a_flop_is_found_whatever_its_suits_are_called(sources):
    flop = parse_cards("Ks 8h 4s")
    asked = questions(DrillSpec(filters=replace(FLOP_ONLY, flops=(flop,)), length=4), sources)
    assert {flop_class(question.situation.board) for question in asked} == {flop_class(flop)}


@pytest.mark.parametrize(
    ("spec", "conditions"),
    [
        (DrillSpec(filters=Filters(textures=("paired",), seats=(Player.IP,))), ("textures",)),
        (DrillSpec(filters=Filters(seats=(Player.OOP,), raiser=True)), ("seats", "raiser")),
        (DrillSpec(filters=replace(FLOP_ONLY, hand_classes=("QUADS",))), ("hand_classes",)),
        (DrillSpec(spot=parse_spot(POLAR), filters=FLOP_ONLY), ("streets",)),
        (
            DrillSpec(spot=parse_spot(POLAR), filters=Filters(seats=(Player.IP,), facing=True)),
            ("facing", "seats"),
        ),
    ],
)
def test_a_filter_that_matches_nothing_names_the_condition_to_relax(sources, spec, conditions):
    with pytest.raises(NoMatch, match="relax") as raised:
        sit(spec, sources)
    assert raised.value.conditions == conditions


def test_a_street_with_no_such_hand_is_passed_over(sources):
    spec = DrillSpec(
        spot=parse_spot(TURN), filters=Filters(streets=tuple(Street), hand_classes=("STRONG_DRAW",)), length=4
    )
    assert [question.situation.street for question in questions(spec, sources)] == [Street.TURN] * 4


def test_a_fixed_mix_is_kept_exactly_with_its_flops_first_if_the_rest_must_wait(sources, profile):
    mix = tuple(Filters(streets=(street,)) for street in (Street.TURN, Street.FLOP))
    sit(DrillSpec(filters=FLOP_ONLY, length=6), sources)  # solves the small library's flops
    asked = questions(DrillSpec(mix=mix, length=4, tag="placement"), sources, errands=False)
    assert [question.situation.street for question in asked] == [Street.FLOP] * 2 + [Street.TURN] * 2
    assert {attempt.source for attempt in profile.attempts(limit=4)} == {"placement"}


def test_one_node_can_be_drilled_and_a_finished_line_is_named(sources):
    spec = DrillSpec(spot=parse_spot(TURN), line=parse_line("check, check, 9h, bet 7"), length=3)
    assert {question.situation.line for question in questions(spec, sources)} == {spec.line}
    with pytest.raises(InputError, match="nobody acts"):
        sit(replace(spec, line=parse_line("bet 7, fold")), sources)


def test_no_small_loss_is_a_mistake_and_no_flop_comes_again_even_in_the_next_drill(shipped):
    asked = [each for _ in range(2) for each in questions(DrillSpec(length=8, filters=FLOP_ONLY), shipped)]
    wrong = [[g for g in map(each.grade, each.actions) if not g.correct] for each in asked]
    assert all(wrong) and min(grade.loss_bb for some in wrong for grade in some) >= 0.5
    assert len({flop_class(each.situation.board) for each in asked}) == len(asked)
    assert all(each.scenario.startswith("live") for each in asked)


def test_an_online_player_gets_online_hands_and_anybody_can_ask_for_the_others(shipped):
    online = replace(shipped, game=lambda: "online")
    assert questions(DrillSpec(length=1, filters=FLOP_ONLY), online)[0].scenario.startswith("online")
    named = replace(FLOP_ONLY, scenarios=("online-three-bet",))
    assert questions(DrillSpec(length=1, filters=named), shipped)[0].scenario == "online-three-bet"


def test_a_live_question_is_asked_only_where_the_pool_agrees(shipped):
    choosy = replace(shipped, agrees=lambda question: question.hand % 2 == 0)
    asks = [step for step in sit(DrillSpec(length=6, filters=FLOP_ONLY), choosy)[1] if isinstance(step, Ask)]
    assert [(ask.question.hand % 2, ask.agreed) for ask in asks] == [(0, True)] * 6


def test_reviews_come_on_other_boards_costliest_first_and_no_more_than_fit_the_day(shipped, profile, clock):
    session, _ = sit(DrillSpec(length=6, filters=FLOP_ONLY), shipped, sitting.worst)
    clock.now += timedelta(hours=1)
    save_goal(profile, Goal(hours=1, trip=clock.now.date() + timedelta(days=30)))  # 15 minutes: 4 reviews
    cards = {card.key: card for card in shipped.journal.due_cards(clock.now, 9)}
    costs = [card.cost for card in cards.values()]
    assert len(costs) > 4 and costs == sorted(costs, reverse=True)
    assert costs[0] == max(answered.grade.loss_bb for answered in session.outcomes)
    asks = [step for step in sit(DrillSpec(reviews_only=True), shipped)[1] if isinstance(step, Ask)]
    assert [ask.review_key for ask in asks] == list(cards)[:4]
    for ask in asks:
        assert flop_class(ask.question.situation.board) != flop_class(cards[ask.review_key].spot.board)
        assert ask.review_key.endswith(f"|{ask.question.best.move!s}")
    assert shipped.journal.due_count(clock.now) == 0
