"""Quizzes whose answers can be counted: who wins, outs, silent chips, luck, combos, habits and more."""

from collections.abc import Callable, Sequence

import numpy as np

from trainer.formats.range_text import parse_range
from trainer.poker.actions import Move
from trainer.poker.cards import RANKS, Board, blocked_by, combo_of
from trainer.poker.draws import Draw, draws
from trainer.poker.errors import InputError
from trainer.poker.formulas import equity_needed, folds_needed, price_of_call
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.poker.strength import category
from trainer.study import counting
from trainer.study.attempt import AttemptKind
from trainer.study.counting import FaceUpMatchup
from trainer.study.drill.chance import Dice, one_of
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Quiz, Script
from trainer.study.drill.table_picture import FACE_DOWN, SeatPicture, TablePicture
from trainer.study.reasons.next_cards import NextCards
from trainer.study.rulings import silent_ruling
from trainer.wording.actions import capitalised, percent
from trainer.wording.units import DOLLARS

CLEAR = 0.04  # between a chance and a price, so that an estimate is enough
POTS, SIZES = (24, 36, 48, 60, 120), (1 / 6, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1)
_money = DOLLARS.text


def basics(stage: Stage) -> Script[None]:
    part = stage.spec.part or one_of(list(PARTS)[:-1], stage.dice)
    if part not in PARTS:
        raise InputError(f"the basics have no part called '{part}': save this drill again")
    yield PARTS[part](stage.dice)


def who_wins(dice: Dice) -> Quiz:
    """Both hands are of one category, or of neighbouring ones, so that it takes a second look."""
    wanted = one_of((0, 0, 0.5, 1, 1), dice)
    while True:
        cards = counting.deal(dice, 9)
        dealt = FaceUpMatchup(cards[:2], cards[2:4], cards[4:])
        kinds = [category(counting.worth(hand, dealt.board)) for hand in (dealt.hand, dealt.other)]
        if (
            dealt.result() == wanted
            and min(kinds) >= one_of((1, 2, 2, 4), dice)
            and max(kinds) - min(kinds) < 2
        ):
            break
    mine, theirs = (counting.hand_name(hand, dealt.board) for hand in (dealt.hand, dealt.other))
    told = f"You have {mine}; they have {theirs}."
    if mine == theirs:
        rest = (
            "Your best five cards are alike" if wanted == 0.5 else "The other cards of the best five decide"
        )
        told = f"You both have {mine}. {rest}, and a sixth card never counts."
    return _quiz(
        "Who wins", _face_up(dealt), "Who wins?", ("They do", "It is split", "You do"), int(2 * wanted), told
    )


def outs(dice: Dice) -> Quiz:
    """They are all-in on the turn, so one card settles it, and there are no implied odds."""
    calls = bool(dice.integers(2))
    while True:
        flop = counting.deal_draw(dice)
        dealt = FaceUpMatchup(flop.hand, flop.other, (*flop.board, one_of(flop.unseen, dice)))
        count, pot = len(dealt.outs), one_of(POTS, dice)
        bet = round(pot * one_of(SIZES, dice))
        needed, clean = equity_needed(bet, pot), abs(dealt.equity - count / len(dealt.unseen)) < 1e-9
        margin = (dealt.equity - needed) * (1 if calls else -1)
        if dealt.result() == 0 and count >= 4 and clean and margin >= CLEAR:
            break
    told = (
        f"{count} outs, times two, is about {2 * count}% (exactly, {percent(dealt.equity)}). The call is "
        f"{_money(bet)} of a final pot of {_money(pot + 2 * bet)}, so it needs {percent(needed)}."
    )
    prompt = f"They go all-in for {_money(bet)} into {_money(pot)}, and show. Count your outs."
    return _quiz("Outs", _face_up(dealt, pot, bet), prompt, ("Fold", f"Call {_money(bet)}"), int(calls), told)


def silent_chips(dice: Dice) -> Quiz:
    """Only the cases on which rule books agree: a raise of between half and the whole is left out."""
    bet, chips = one_of(
        (
            *((0, (chip,)) for chip in (5, 25, 100)),
            *((bet, (chip,)) for bet, chip in ((2, 5), (10, 25), (15, 100), (30, 100))),
            *((bet, (25, 25)) for bet in (10, 20, 25)),
            (10, (5, 5, 5, 5, 5)),
        ),
        dice,
    )
    action, why = silent_ruling(bet, chips)
    total, count = _money(sum(chips)), f"{len(chips)} {_money(chips[0])} chip{'s' * (len(chips) > 1)}"
    options = (f"Called {_money(bet)}", f"Raised to {total}") if bet else ("Bet the minimum", f"Bet {total}")
    prompt = (
        f"{f'They bet {_money(bet)}' if bet else 'They check'}. In silence, you put out {count}. You have:"
    )
    told = f"{why} Say your action first, and the chips cannot be misread."
    return _quiz("Silent chips", _table(20, bet), prompt, options, int(action.aggressive), told)


def luck(dice: Dice) -> Quiz:
    pot, good, won = one_of(POTS, dice), bool(dice.integers(2)), bool(dice.integers(2))
    bet = round(pot * one_of(SIZES[2:], dice))
    needed = equity_needed(bet, pot)
    chance = round(needed + one_of((0.08, 0.12, 0.16), dice) * (1 if good else -1), 2)
    prompt = (
        f"You called {_money(bet)} into {_money(pot)}, all-in, with a {percent(chance)} chance, and "
        f"{'won' if won else 'lost'}. How did you play?"
    )
    worth = _money(abs(chance * (pot + 2 * bet) - bet))
    told = (
        f"Judge the choice, and not the result. The call needed {percent(needed)} and had {percent(chance)}, "
        f"so it {'wins' if good else 'loses'} {worth} on average, whatever the cards did this time."
    )
    return _quiz("Luck", _table(pot, bet), prompt, ("Badly", "Well"), int(good), told)


def combos(dice: Dice) -> Quiz:
    while True:
        board = counting.deal(dice, 3)
        ranks = [card >> 2 for card in board]
        high, low = sorted((one_of(ranks, dice), one_of([*ranks, 12, 11], dice)), reverse=True)
        if len(set(ranks)) == 3:
            break
    name, left = RANKS[high] + RANKS[low], [4 - ranks.count(rank) for rank in (high, low)]
    count = round(parse_range(name).without(board).size)
    sums = (
        f"{left[0]} are left, which make {count} pairs"
        if high == low
        else f"{left[0]} times {left[1]} is {count}"
    )
    choices = (3, 6, 9, 12, 16)
    told = f"Cards on the board are in nobody's hand. {capitalised(sums)}."
    prompt = f"In how many ways can they hold {name}, suited or not?"
    return _quiz("Combos", _table(20, 0, board), prompt, tuple(map(str, choices)), choices.index(count), told)


def habits(dice: Dice) -> Quiz:
    """A lean in how often they bluff, or fold, settles a river decision."""
    pot, facing, lean = one_of(POTS, dice), bool(dice.integers(2)), one_of((-0.15, -0.1, 0.1, 0.15), dice)
    bet = round(pot * one_of(SIZES[3:], dice))
    needed = equity_needed(bet, pot) if facing else folds_needed(bet, pot)
    habit, sizes = percent(round(needed + lean, 1)), f"{_money(bet)} into {_money(pot)}"
    prompt = f"You have nothing. They fold {habit} of the time to {sizes}. What do you do?"
    options = ("Check", f"Bluff {_money(bet)}")
    if facing:
        prompt = f"They bet {sizes}, and {habit} of such bets are bluffs. You can beat only a bluff."
        options = ("Fold", f"Call {_money(bet)}")
    told = (
        f"A lean settles it: {options[lean > 0].split()[0].lower()} every time. "
        f"The {'call' if facing else 'bluff'} breaks even at {percent(needed)}, and their habit is {habit}."
    )
    return _quiz("Habits", _table(pot, bet * facing), prompt, options, int(lean > 0), told)


def short_stacks(dice: Dice) -> Quiz:
    """Top pair is raised all-in on the turn. Their range is what the question says it is, combo for combo."""
    while True:
        cards = counting.deal(dice, 6)
        hand, board = combo_of(*cards[:2]), cards[2:]
        made, plain = hand_classes(board), len({card >> 2 for card in board}) == 4
        if plain and made[hand] in (HandClass.TOP_PAIR_TOP_KICKER, HandClass.TOP_PAIR_GOOD_KICKER):
            break
    passive, pot = bool(dice.integers(2)), one_of(POTS[2:], dice)
    raising = made <= HandClass.TWO_PAIR
    who = "A passive player, who raises only with two pair or better,"
    if not passive:
        raising = (made <= HandClass.TOP_PAIR_WEAK_KICKER) | (draws(board) <= Draw.OPEN_ENDED)
        who = "A wild player, who raises with any top pair, strong draw or better,"
    weights, coming = np.where(raising & ~blocked_by(cards), 1.0, 0.0), NextCards(board, hand)
    equity = float((1 + coming.ahead_of(weights).mean() - coming.behind(weights).mean()) / 2)
    bet, stack = pot // 2, round(pot * one_of((1.5, 2, 2.5), dice))
    needed = price_of_call(stack - bet, pot + bet + stack)
    prompt = f"You bet {_money(bet)} into {_money(pot)}. {who} goes all-in for {_money(stack)}."
    told = (
        f"A low SPR commits top pair only if worse hands will put the chips in. Against this range you win "
        f"{percent(equity)}, and the call needs {percent(needed)}."
    )
    table, options = _table(pot + bet, stack, board, cards[:2]), ("Fold", f"Call {_money(stack - bet)}")
    return _quiz("Short stacks", table, prompt, options, int(equity > needed), told)


def regrets(dice: Dice) -> Quiz:
    bet, check = one_of(((30, 10), (10, 30), (20, 20), (15, -5), (-10, 25), (60, 20), (5, 15)), dice)
    share = max(bet, 0) / (max(bet, 0) + max(check, 0))
    prompt = (
        f"A hand's regrets are {bet:+} for betting and {check:+} for checking. How often does it bet next?"
    )
    told = (
        f"Each action is played in proportion to its regret, and one below zero counts as none: {share:.0%}."
    )
    return _quiz(
        "Regrets", _table(100, 0), prompt, ("0%", "25%", "50%", "75%", "100%"), round(4 * share), told
    )


# The last is asked only by its lesson.
PARTS: dict[str, Callable[[Dice], Quiz]] = {
    "hands": who_wins,
    "outs": outs,
    "chips": silent_chips,
    "luck": luck,
    "combos": combos,
    "habits": habits,
    "short-stacks": short_stacks,
    "regrets": regrets,
}


def _quiz(
    topic: str, table: TablePicture, prompt: str, options: Sequence[str], right: int, told: str
) -> Quiz:
    return Quiz(
        kind=AttemptKind.ARITHMETIC,
        topic=topic,
        table=table,
        prompt=prompt,
        options=tuple(options),
        right=frozenset([right]),
        explanation=told,
    )


def _face_up(dealt: FaceUpMatchup, pot: int = 40, bet: int = 0) -> TablePicture:
    return _table(pot, bet, dealt.board, dealt.hand, dealt.other)


def _table(pot: int, bet: int, board: Board = (), mine: Board = (), theirs: Board = ()) -> TablePicture:
    opponent = SeatPicture(
        name="Opponent",
        cards=theirs or FACE_DOWN,
        bet=_money(bet) if bet else "",
        said="Bet" if bet else "",
        move=Move.BET if bet else None,
    )
    places = SeatPicture(name="You", cards=mine or FACE_DOWN), opponent
    return TablePicture(places=places, pot=_money(pot + bet), board=board)
