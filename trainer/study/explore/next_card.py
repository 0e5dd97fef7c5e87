"""How each turn or river shifts the two advantages, and the betting that follows."""

from collections.abc import Callable, Collection, Iterator, Mapping
from enum import StrEnum

from trainer.analysis.advantage.matchup import Matchup, narrow_matchup
from trainer.analysis.advantage.patterns import Advantage, BettingSummary, advantage, betting_of
from trainer.poker.actions import CHECK, Line, Player
from trainer.poker.betting import Phase
from trainer.poker.cards import Card, card_text
from trainer.poker.situation import Situation
from trainer.solver.solution import Decision
from trainer.solver.watch import PartWatch, Progress, Watch
from trainer.study.explore.tables import Column, NumberTable, Value, shares

# How OOP opens the next street, and how IP bets after a check. None where there is no choice.
CardPlay = tuple[BettingSummary | None, BettingSummary | None]


class Shift(StrEnum):
    EQUITY = "Equity"
    TOP_TENTH = "Top tenth"
    TOP_TWO = "Top 2%"
    BETS = "Bets"
    SIZE = "Size"


def cards_left(situation: Situation) -> list[Card]:
    return [card for card in reversed(range(52)) if card not in situation.board]


def card_advantages(matchup: Matchup) -> dict[Card, Advantage]:
    """OOP's standing after each card, with the ranges as they are. Cards that leave no hands are left out."""
    cards = (card for card in reversed(range(52)) if card not in matchup.board)
    after = {card: narrow_matchup((*matchup.board, card), matchup.reach) for card in cards}
    return {card: advantage(each, Player.OOP) for card, each in after.items() if each.met}


def has_play_after_card(situation: Situation) -> bool:
    """Whether a card comes next, and chips are left to bet after it."""
    return situation.phase is Phase.DEAL and situation.play(cards_left(situation)[0]).phase is Phase.ACT


def card_plays(
    situation: Situation, cards: Collection[Card], decide: Callable[[Line, Watch], Decision], watch: Watch
) -> Iterator[tuple[Card, CardPlay]]:
    """Solves the street after each of the cards."""
    part = PartWatch(lambda: watch.report(watch.progress))
    for done, card in enumerate(cards):
        text = f"Solving {card_text(card)}: card {done + 1} of {len(cards)}"
        watch.report(Progress(text=text, fraction=done / len(cards)))
        line = (*situation.line, card)
        yield card, (betting_of(decide(line, part)), betting_of(decide((*line, CHECK), part)))


def _values(edge: Advantage, play: CardPlay | None) -> tuple[float | None, ...]:
    """In the order of `Shift`."""
    betting = play[edge.player] if play else None
    bets = (
        (betting.frequency, betting.size if betting.frequency >= 0.005 else None) if betting else (None, None)
    )
    return edge.equity, edge.nut_share, edge.top_share, *bets


def card_figures(
    shift: Shift, now: Advantage, edges: Mapping[Card, Advantage], plays: Mapping[Card, CardPlay]
) -> dict[Card, float]:
    """For the player of `now`: the change that each card makes to a share, or how they bet after it."""
    at = list(Shift).index(shift)
    values = {card: _values(edge.seen_by(now.player), plays.get(card))[at] for card, edge in edges.items()}
    before = _values(now, None)[at] or 0.0
    return {card: value - before for card, value in values.items() if value is not None}


def card_tip(card: Card, edge: Advantage, play: CardPlay | None) -> str:
    values = zip(Shift, _values(edge, play), strict=True)
    return "\n".join(
        [card_text(card), *(f"{shift}: {value:.1%}" for shift, value in values if value is not None)]
    )


def shift_sentence(shift: Shift, figures: Mapping[Card, float], name: str, situation: Situation) -> str:
    if not figures:
        if has_play_after_card(situation):
            return f"Solve every card to see how {name} bets. A player who must check has no figure."
        return "The betting after each card shows once this street is played to its end, with chips behind."
    ranked = [card_text(card) for card in sorted(figures, key=figures.__getitem__)]
    high, low = " ".join(ranked[:-4:-1]), " ".join(ranked[:3])
    if shift is Shift.BETS:
        return f"How often {name} bets at the first chance. Most on {high}; least on {low}."
    if shift is Shift.SIZE:
        return f"The mean bet of {name}, as a share of the pot. Largest on {high}; smallest on {low}."
    what = "equity" if shift is Shift.EQUITY else f"share of the {shift.lower()}"
    ranges = "" if situation.phase is Phase.DEAL else ", with the ranges as they are now"
    return f"The change in {what} for {name}, in points{ranges}. Best: {high}. Worst: {low}."


def card_table(
    edges: Mapping[Card, Advantage], plays: Mapping[Card, CardPlay], player: Player
) -> NumberTable:
    def row(card: Card) -> tuple[Value, ...]:
        return card_text(card), *_values(edges[card].seen_by(player), plays.get(card))

    return NumberTable((Column("Card", "text"), *shares(*Shift)), tuple(map(row, edges)))
