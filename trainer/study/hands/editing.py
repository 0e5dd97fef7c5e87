"""A saved live hand, taken back to the answers that enter it."""

from collections import Counter
from collections.abc import Iterator

from trainer.play.shorthand import UNKNOWN
from trainer.poker.actions import Move
from trainer.poker.cards import RANKS, Board, card_text
from trainer.poker.played.hand import Act, Forced, PlayedHand, Round
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import TableState, replay
from trainer.poker.sizes import amount_text
from trainer.study.hands.findings import KeptHand

_PASSIVE = {Move.FOLD: "f", Move.CHECK: "x", Move.CALL: "c"}


def stakes_of(hand: PlayedHand) -> Stakes:
    posts = {post.kind: post for post in hand.posts}
    straddle = posts.get(Forced.STRADDLE)
    return Stakes(
        small_blind=posts[Forced.SMALL_BLIND].amount,
        big_blind=hand.big_blind,
        players=len(hand.players),
        straddle=straddle.amount if straddle else 0.0,
        button_straddles=straddle is not None and straddle.player == len(hand.players) - 1,
        rake=hand.rake,
    )


def answers_of(hand: PlayedHand) -> list[str]:
    """Under `stakes_of` they give the same hand, in which every guess is still a guess."""
    assert hand.hero is not None
    answers = [_seat(hand, hand.hero), _stacks(hand), _hole_cards(hand, hand.hero)]
    for street in (each for each in Round if each <= len(hand.board)):
        if street:
            answers.append(
                _flop(hand) if street is Round.FLOP else _cards(hand, hand.board[street - 1 : street])
            )
        answers += _actions(hand, street)
    return answers + _showdown(hand)


def corrected(kept: KeptHand, hand: PlayedHand) -> KeptHand:
    """`hand` in the place of the kept one, unsolved. The ranges stay if the preflop play is the same."""
    if hand == kept.hand:
        return kept
    return KeptHand(hand, kept.ranges if _preflop(hand) == _preflop(kept.hand) else {})


def _preflop(hand: PlayedHand) -> object:
    """All that decides the charts' ranges."""
    moves = [(act.player, act.move) for act in hand.acts if act.round is Round.PREFLOP]
    return hand.seats, hand.hero, [(post.player, post.kind) for post in hand.posts], moves, bool(hand.board)


def _seat(hand: PlayedHand, player: int) -> str:
    return str(hand.seats[player]).lower()


def _amount(amount: float, rough: bool) -> str:
    return "~" * rough + amount_text(amount)


def _stacks(hand: PlayedHand) -> str:
    stacks = [_amount(player.stack, player.rough) for player in hand.players]
    ((usual, _),) = Counter(stacks).most_common(1)
    others = (f"{_seat(hand, player)} {stack}" for player, stack in enumerate(stacks) if stack != usual)
    return " ".join((usual, *others))


def _cards(hand: PlayedHand, cards: Board, pattern: str = "") -> str:
    """A guessed suit is left out. The pattern then says enough for it to be guessed the same again."""
    texts = [RANKS[card >> 2] if card in hand.guessed else card_text(card) for card in cards]
    return "".join(texts) + (f" {pattern}" if pattern and set(cards) & set(hand.guessed) else "")


def _hole_cards(hand: PlayedHand, player: int) -> str:
    first, second = cards = hand.players[player].cards
    pattern = "" if first >> 2 == second >> 2 else "suited" if first & 3 == second & 3 else "offsuit"
    if first in hand.guessed and second not in hand.guessed:  # run together, A and Qs would read as AQs
        return f"{RANKS[first >> 2]} {card_text(second)} {pattern}".strip()
    return _cards(hand, cards, pattern)


def _flop(hand: PlayedHand) -> str:
    suits = [card & 3 for card in hand.board[:3]]
    own_draw = suits.count(hand.players[hand.hero or 0].cards[0] & 3) == 2
    return _cards(hand, hand.board[:3], "fd" if own_draw else ("mono", "two", "rainbow")[len(set(suits)) - 1])


def _actions(hand: PlayedHand, street: Round) -> Iterator[str]:
    """Before the flop, naming the next player to put in chips stands for the folds in between."""
    acts = [
        _legal(act, table) for act, table in zip(hand.acts, replay(hand), strict=False) if act.round is street
    ]
    told = [bool(street) or act.move is not Move.FOLD or act.player == hand.hero for act in acts]
    return (_action(hand, act) for at, act in enumerate(acts) if told[at] or not any(told[at:]))


def _legal(act: Act, table: TableState) -> Act:
    """A stack that was corrected later may leave nobody to answer a raise, which then amounts to a call."""
    if act.move in table.moves:
        return act
    return Act(act.round, act.player, table.moves[-1])


def _action(hand: PlayedHand, act: Act) -> str:
    who = "me" if act.player == hand.hero else _seat(hand, act.player)
    return f"{who} {_PASSIVE.get(act.move) or _amount(act.amount, act.rough)}"


def _showdown(hand: PlayedHand) -> list[str]:
    """Up to the last hand that was seen, so that the entry goes on asking from there."""
    others = [player for player in replay(hand)[-1].left if player != hand.hero]
    while others and not hand.players[others[-1]].cards:
        others.pop()
    shown = [_hole_cards(hand, player) if hand.players[player].cards else UNKNOWN for player in others]
    return [UNKNOWN, *shown] if shown and len(hand.board) < Round.RIVER else shown
