"""Live hands for the tests, typed as a user would."""

from dataclasses import replace

from trainer.formats.range_text import parse_range
from trainer.play.hand_entry import HandEntry
from trainer.play.shorthand import answer
from trainer.poker.played.stakes import Stakes

# Three see the flop and the turn. On the river the big blind (player 1) bets 40 into 91, at the button (8).
RIVER_BET = "btn 200 AsAh, hj 10, me c, bb c, Kd7h2c, x x x, 3s, 30, f, c, 9d, 40"
RIVER_RANGES = {1: parse_range("KQs,QJs"), 6: parse_range("88"), 8: parse_range("AA,TT")}


def entered(text, **stakes):
    return answer(HandEntry(Stakes(**stakes)), text)


def live_hand(text, id="live", **stakes):
    return replace(entered(text, **stakes).hand, id=id)


# Five see the flop; on the turn two are all-in, and the user (player 7) calls with top pair.
ALL_INS = (
    "co, 200 btn 450 utg 85, AQo, limp, mp c, me 15, c f f c c, Q96 two, x x 30 c c c, 8, x x 50 a c f c, 2"
)
