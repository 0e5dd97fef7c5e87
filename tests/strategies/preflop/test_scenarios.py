from dataclasses import replace
from itertools import permutations

import pytest

from trainer.formats.range_text import parse_range
from trainer.poker.actions import Player
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.seats import Seat
from trainer.poker.situation import situation_at
from trainer.poker.spot import Rake
from trainer.strategies.preflop.charts import Chart, ChartBook, ChartKey, Facing, Style, shipped_charts
from trainer.strategies.preflop.games import game_from_texts, game_texts, shipped_games
from trainer.strategies.preflop.scenarios import (
    PotType,
    make_scenario,
    scenario_from_table,
    scenario_table,
    shipped_scenarios,
    wanted_scenarios,
)
from trainer.wording.preflop import scenario_story

LIVE, LIVE_THREE, ONLINE = shipped_games()
STRADDLED = replace(LIVE, straddle=5, open_size=20)
BOARD = parse_cards("Kd 8s 4h")
OOP, IP = Player


# Source: counted by hand. The pot is both players' chips, the folded blinds and any dead money.
@pytest.mark.parametrize(
    ("game", "user", "opponent", "pot_type", "pot", "stack", "position", "raiser"),
    [
        (LIVE, Seat.BTN, Seat.BB, PotType.SINGLE_RAISED, 10 + 10 + 1, 190, IP, IP),
        (LIVE, Seat.BB, Seat.MP, PotType.LIMPED, 2 + 2 + 1, 198, OOP, None),
        (LIVE, Seat.CO, Seat.MP, PotType.OVER_LIMPER, 12 + 12 + 1 + 2, 188, IP, IP),
        (LIVE, Seat.SB, Seat.BB, PotType.THREE_BET, 30 + 30, 170, OOP, IP),
        (LIVE, Seat.SB, Seat.CO, PotType.THREE_BET, 40 + 40 + 2, 160, OOP, OOP),
        (LIVE_THREE, Seat.CO, Seat.BTN, PotType.THREE_BET, 45 + 45 + 1 + 3, 255, OOP, IP),
        (ONLINE, Seat.BTN, Seat.BB, PotType.FOUR_BET, 23 + 23 + 0.5, 77, IP, IP),
        (replace(LIVE, dead_money=4), Seat.MP, Seat.BTN, PotType.SINGLE_RAISED, 20 + 3 + 4, 190, OOP, OOP),
        (STRADDLED, Seat.BTN, Seat.BB, PotType.SINGLE_RAISED, 20 + 20 + 1 + 5, 180, IP, IP),
        (STRADDLED, Seat.UTG, Seat.BTN, PotType.SINGLE_RAISED, 20 + 20 + 1 + 2, 180, OOP, IP),
    ],
)
def test_seats_and_pot_type_settle_the_money_and_the_raiser(
    game, user, opponent, pot_type, pot, stack, position, raiser
):
    scenario = make_scenario(game, user, opponent, pot_type)
    assert (scenario.pot, scenario.stack, scenario.user, scenario.raiser) == (pot, stack, position, raiser)


@pytest.mark.parametrize(
    "game", [LIVE, ONLINE, replace(STRADDLED, players=4, stack=400)], ids=lambda game: game.players
)
def test_any_two_seats_and_any_pot_type_make_a_spot(game):
    for seats in permutations(game.seats, 2):
        for pot_type in PotType:
            scenario = make_scenario(game, *seats, pot_type)
            assert scenario.spot(BOARD).pot > 0 and "You " in scenario_story(scenario)
            assert "ignores" not in scenario.note


def test_a_live_scenario_puts_the_users_chart_against_the_pools():
    book, scenario = shipped_charts(), make_scenario(LIVE, Seat.BB, Seat.CO, PotType.SINGLE_RAISED)
    assert scenario.oop == book.chart(ChartKey(Style.LIVE, Facing.RAISE, Seat.BB, Seat.CO)).calls
    opens, kept = book.chart(ChartKey(Style.POOL, Facing.UNOPENED, Seat.CO)).raises, scenario.ip.weights > 0
    assert (scenario.ip.weights == opens.weights)[kept].all()
    assert 0.85 * opens.size <= scenario.ip.size < opens.size  # docs/library.md: at most 15% is left out


def test_a_straddler_defends_as_the_big_blind_does():
    straddler = make_scenario(STRADDLED, Seat.UTG, Seat.CO, PotType.SINGLE_RAISED)
    assert straddler.oop == make_scenario(LIVE, Seat.BB, Seat.CO, PotType.SINGLE_RAISED).oop


def test_an_edited_chart_makes_another_scenario():
    tight = Chart(ChartKey(Style.LIVE, Facing.UNOPENED, Seat.BTN), parse_range("TT+"), parse_range(""))
    own = make_scenario(LIVE, Seat.BTN, Seat.BB, PotType.SINGLE_RAISED, ChartBook([tight]))
    plain = make_scenario(replace(LIVE, name="Mine"), Seat.BTN, Seat.BB, PotType.SINGLE_RAISED)
    assert own.ip == parse_range("TT+")
    assert own.fingerprint != plain.fingerprint == next(iter(wanted_scenarios())).fingerprint


def test_the_spot_has_the_games_rake_and_lets_the_caller_lead():
    spot = make_scenario(LIVE, Seat.BTN, Seat.BB, PotType.SINGLE_RAISED).spot(BOARD)
    assert (spot.rake, spot.force_allin, spot.big_blind, spot.lookahead) == (
        Rake(rate=0.1, cap=6),
        0.2,
        2,
        "lean",
    )
    assert list(map(str, situation_at(spot).actions)) == ["check", "bet 7", "bet 14"]


def test_the_story_is_told_to_either_player():
    scenario = make_scenario(LIVE, Seat.BTN, Seat.CO, PotType.THREE_BET)
    assert (
        scenario_story(scenario) == "The cutoff raises to $10. You three-bet to $30 on the button. They call."
    )
    assert (
        scenario_story(scenario, viewer=OOP)
        == "You raise to $10 in the cutoff. The button three-bets to $30. You call."
    )


def test_the_shipped_scenarios_cover_each_role_and_survive_being_written_down():
    shipped = shipped_scenarios()
    roles = {(one.raiser is one.user, one.user) for one in shipped if one.live}
    assert roles == {(True, IP), (True, OOP), (False, IP), (False, OOP)}
    assert {one.pot_type for one in shipped} == set(PotType)
    assert sum(one.live for one in shipped) > len(shipped) / 2 and not any(one.note for one in shipped)
    assert tuple(scenario_from_table(scenario_table(one)) for one in shipped) == shipped


@pytest.mark.parametrize(
    ("game", "seats", "cause"),
    [
        (LIVE, (Seat.BB, Seat.BB), "different seats"),
        (ONLINE, (Seat.UTG, Seat.BB), "a table of 6 has no seat UTG"),
        (replace(LIVE, stack=60), (Seat.CO, Seat.BTN), "all-in before the flop"),
    ],
)
def test_an_impossible_scenario_is_refused(game, seats, cause):
    with pytest.raises(InputError, match=cause):
        make_scenario(game, *seats, PotType.FOUR_BET)


def test_a_game_reads_as_people_type_it():
    typed = game_texts(LIVE) | {"stack": " $1,200 ", "straddle": "", "rake_percent": "5 %", "rake_cap": ""}
    assert game_from_texts(LIVE.id, typed) == replace(LIVE, stack=1200, rake=Rake(rate=0.05))
    assert tuple(game_from_texts(game.id, game_texts(game)) for game in shipped_games()) == shipped_games()


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("name", " ", "needs a name"),
        ("stack", "lots", "lots"),
        ("stack", "10", "more than the open size"),
        ("big_blind", "", "big blind is missing"),
        ("big_blind", "0", "big blind must be from"),
        ("small_blind", "3", "more than the big blind"),
        ("straddle", "2", "more than the big blind"),
        ("open_size", "3", r"at least \$4"),
        ("rake_percent", "100", "under 100%"),
    ],
)
def test_a_bad_game_names_its_field(field, text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        game_from_texts("own-1", game_texts(LIVE) | {field: text})
    assert refusal.value.field == field


def test_a_seat_with_no_name_of_its_own_is_told_by_its_place():
    scenario = make_scenario(LIVE, Seat.CO, Seat.MP, PotType.OVER_LIMPER)
    assert (
        scenario_story(scenario)
        == "A player in middle position limps. You raise to $12 in the cutoff. They call."
    )
