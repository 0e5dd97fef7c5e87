from dataclasses import replace

import numpy as np
import pytest

from tests.play.night.nights import EVENING, GAME, VEGAS, evening, new_night
from tests.study.table.hands import played
from trainer.play.night.amounts import presets, typed_action
from trainer.play.night.dealer import deal_afresh, deal_next, finish, play_on
from trainer.play.night.guests import between_hands
from trainer.play.night.hand_in_play import seen_by_hero, settle
from trainer.play.night.plain_folds import is_plain_fold
from trainer.play.night.reads import Notes, noted, notes_text
from trainer.poker.actions import FOLD
from trainer.poker.cards import combo_of
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Forced
from trainer.poker.played.table import replay
from trainer.pool.ranges import RangeTracker
from trainer.wording.units import Unit

CHECKED_DOWN = "f, f, f, c, c, x" + ", x" * 6
BOARD = "Kd 8s 4h 2d Jc"


def test_chips_add_up_all_night_and_bets_are_whole_dollars():
    for dealt, after, kept in evening():
        paid = settle(kept.hand, replay(kept.hand)[-1], 1).paid
        assert (
            sum(each.stack for each in dealt.players) == sum(each.stack for each in after.players) + paid.rake
        )
        assert after.seats[0].stack == after.bought + after.won
        assert paid.rake <= 6 and all(float(act.amount).is_integer() for act in kept.hand.acts)
    hands = [kept.hand for _, _, kept in evening()]
    assert len({hand.hero for hand in hands}) == 9
    straddlers = [
        post.player != hand.hero for hand in hands for post in hand.posts if post.kind is Forced.STRADDLE
    ]
    assert straddlers and all(straddlers)
    assert all(80 <= guest.stack <= 500 for guest in new_night().seats)


def test_players_come_go_and_rebuy_and_no_name_returns():
    night, dice, news, names = new_night(game=replace(GAME, players=6)), np.random.default_rng(0), [], set()
    for number in range(1500):
        if number % 20 == 0:
            night = replace(night, seats=tuple(each and replace(each, stack=0) for each in night.seats))
        names |= {guest.name for guest in night.players}
        night = between_hands(night, VEGAS, dice)
        news += night.news
        assert len(night.players) >= 5 and night.seats[night.button] and all(g.stack for g in night.players)
    assert len(names | {guest.name for guest in night.players}) == night.arrivals + 1 > 40
    assert all(any(word in each for each in news) for word in ("sits down", "leaves", "rebuys", "You buy"))


def test_opponents_never_see_the_users_cards_and_reads_see_only_what_was_shown():
    for seed in range(8):
        night = deal_next(new_night(seed), VEGAS, EVENING)
        playing = night.playing
        used = {*playing.runout, *(card for each in playing.hand.players for card in each.cards)}
        free = tuple(sorted(set(range(52)) - used))

        def with_cards(playing, player, cards):
            players = list(playing.hand.players)
            players[player] = players[player]._replace(cards=cards)
            return replace(playing, hand=replace(playing.hand, players=tuple(players)))

        def to_the_end(playing):
            while not (playing := play_on(playing, VEGAS)).over:
                playing = playing.play(
                    replace(FOLD, move=playing.table.moves[-2 if playing.table.raise_range else -1])
                )
            return playing

        end = to_the_end(playing)
        assert to_the_end(with_cards(playing, playing.hero, free[-2:])).hand.acts == end.hand.acts
        after = finish(replace(night, playing=end), VEGAS)[0]
        folder = next(act.player for act in end.hand.acts if act.action == FOLD)
        other = replace(with_cards(end, folder, free[:2]), styles=(0,) * 9)
        assert finish(replace(night, playing=other), VEGAS)[0].seats == after.seats


def test_beliefs_move_towards_the_hidden_styles():
    guests = [guest for guest in evening()[-1][1].opponents if guest.notes.hands > 30]
    assert np.mean([np.log2(each.belief[each.style] / VEGAS.shares[each.style]) for each in guests]) > 0.3


def test_the_last_bettor_shows_first_and_the_beaten_muck():
    cards = {0: "7c 6c", 1: "Ks Qs", 5: "8c 9c"}
    checked, bet = (played(CHECKED_DOWN + end, BOARD, cards) for end in (", x, x, x", ", x, bet 5, c, c"))
    assert [settle(hand, replay(hand)[-1], 1).shown for hand in (checked, bet)] == [(0, 1), (1,)]


def test_a_read_says_what_was_seen():
    actions = "f, f, f, raise 10, f, c, x, bet 10, c, x, bet 20, c, x, bet 40, c"
    hand = played(actions, BOARD, {1: "5c 4c", 5: "As Ks"}, hero=5)
    assert notes_text(noted(Notes(hands=13, played=8), seen_by_hero(hand, (1,)), 1)) == (
        "Played 9 of 14 hands, raised none. After the flop, bet 0 of 3 chances, folded to 0 of 3 bets. "
        "Showed 54s (low pair) after calling three bets."
    )
    assert "Showed" not in notes_text(noted(Notes(), seen_by_hero(hand), 1))


@pytest.mark.parametrize(
    ("actions", "cards", "plain"),
    [
        ("", {2: "9c 3d"}, True),
        ("", {2: "Kc Td"}, False),
        ("f, f, f", {5: "Kc 8d"}, False),
        ("raise 10, f, f", {5: "Kc 8d"}, True),
        ("c, f, f, f, f", {1: "7c 2d"}, False),  # the check is free
        ("c, raise 10, f, f, f, f", {2: "7c 2d"}, False),  # the user chose to limp
    ],
)
def test_plain_folds(actions, cards, plain):
    hand = played(actions, cards=cards)
    assert is_plain_fold(hand, replay(hand)[-1]) is plain


def test_a_retry_keeps_what_was_seen_and_deals_the_rest_by_the_ranges():
    seen = played("raise 10, f, f, f, f, c, x, bet 20", "Kd 8s 4h", {1: "Qs Qh"}, hero=1)
    dice = np.random.default_rng(3)
    deals = [deal_afresh(seen, VEGAS, {}, 1, dice) for _ in range(150)]
    assert all(seen_by_hero(each.hand) == seen and each.runout[:3] == seen.board for each in deals)
    assert len({each.runout[3:] for each in deals}) > 100
    chances = RangeTracker(seen, VEGAS).holdings(2, viewer=1)
    likely = chances > np.quantile(chances, 0.95)
    drawn = np.mean([likely[combo_of(*each.hand.players[2].cards)] for each in deals])
    assert drawn == pytest.approx(chances[likely].sum(), abs=0.13)  # three standard errors


def test_presets_and_typed_amounts():
    # Source: by hand. Two limpers make the pot 7; a pot-sized raise is 2 + (7 + 2).
    hand = played("c, c")
    table = replay(hand)[-1]
    assert [each.amount for each in presets(hand, table, 1)] == [10, 12, 14, 11, 200]
    typed = [typed_action(text, table, 1, Unit().at(2)).amount for text in (" $13 ", "100%", "3x", "200.00")]
    assert typed == [13, 11, 6, 200]
    assert typed_action("6.5", table, 1, Unit(in_blinds=True).at(2)).amount == 13
    for text in ("3", "201", "7.5", "", "..", "0x", "9" * 14):
        with pytest.raises(InputError, match=r"raise to between \$4 and \$200"):
            typed_action(text, table, 1, Unit().at(2))
