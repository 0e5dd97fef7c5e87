"""Finds one question: deals a board, plays to the street, and weighs the hero's decisions and hands there."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np

from trainer.poker.actions import FOLD, Action, Line, Move, Player, Street
from trainer.poker.betting import Phase
from trainer.poker.cards import SUIT_MAPS, Board, Card, Combo, Floats, map_card
from trainer.poker.flops import flop_class
from trainer.poker.hand_classes import hand_classes
from trainer.poker.hand_groups import HandGroup, hand_groups
from trainer.poker.situation import Situation, situation_at
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision
from trainer.study.drill import interest
from trainer.study.drill.chance import Dice, drawn, one_of
from trainer.study.drill.matching import NoMatch, Seating, allowed_hands
from trainer.study.drill.spec import Filters
from trainer.study.grading import MIXED, Question

Decide = Callable[[Spot, Line], Decision]
Vet = Callable[[Question], bool]
Dealt = tuple[Board, Line, Combo]

RARE_NODE = 0.02  # of the hands that reach the street: a decision that arises less often is not asked
FLOP_TRIES, SOLVED_TRIES, RUNOUT_TRIES = 40, 5, 200
CHOOSY_FLOPS, CHOOSY_SOLVES = 4, 2  # boards looked at for one with enough of the wished-for answer
VETTED_HANDS, VETTED_BOARDS = 3, 4  # hands of one decision that are put to the vet, and boards
ENOUGH = 0.004
LOPSIDED, LOPSIDED_WEIGHT = 0.95, 0.2  # a decision where the whole range does one thing teaches less
REPEAT_WEIGHT = 0.03
_STAGES = ("facing", "hand_classes", "close")  # the conditions that a search meets, in order


_class_of = cache(flop_class)


@dataclass(frozen=True, slots=True, kw_only=True)
class Wish:
    """`filters` must hold. `facing` and `answer` keep a drill balanced, and give way if they have to."""

    filters: Filters
    street: Street
    facing: bool | None = None
    answer: int | None = None  # see `interest.answered_by`
    natural: bool = False
    mixing: bool = False  # prefer hands that mix their actions
    opening: bool = False  # only the hero's first choice on the street
    line: Line | None = None  # only this decision
    lenient: bool = False  # a small loss is forgiven, so a hand needs a larger one at stake
    paying: tuple[bool, ...] = ()  # see `interest.against_habits`
    idea: tuple[HandGroup, Move] | None = None  # for a review: only hands of this group, that make this move


@dataclass(frozen=True, slots=True)
class _Candidate:
    decision: Decision
    hands: Floats
    weight: float


class Search:
    """One search, for one wish. It blocks while `decide` solves."""

    def __init__(
        self,
        wish: Wish,
        decide: Decide,
        dice: Dice,
        seen: Collection[Dealt] = (),
        recent: Sequence[Board] = (),
    ) -> None:
        """`recent` holds the classes of the flops to keep away from, oldest first."""
        self._wish, self._decide, self._dice, self._seen = wish, decide, dice, seen
        self._recent = {flop: at for at, flop in enumerate(recent)}
        self._stage = 0

    def find(self, seatings: list[Seating], vet: Vet | None = None) -> tuple[Question, bool]:
        """A question, and whether it passed the vet."""
        question = None
        for _ in range(VETTED_BOARDS):
            try:
                seating, candidate = self._best_of_the_fresh(seatings)
            except NoMatch:
                if question is None:
                    raise
                break
            hands = candidate.hands.copy()
            for _ in range(min(VETTED_HANDS, int(np.count_nonzero(hands)))):
                hand = drawn(hands, self._dice)
                scenario = seating.scenario.id if seating.scenario else ""
                question = Question(
                    candidate.decision, hand, scenario, leeway=self._leeway(candidate.decision)
                )
                if vet is None or vet(question):
                    return question, True
                classes = hand_classes(question.situation.board)
                hands[classes == classes[hand]] *= REPEAT_WEIGHT  # its like would fail too
        assert question
        return question, False

    def _best_of_the_fresh(self, seatings: list[Seating]) -> tuple[Seating, _Candidate]:
        """The filters come first: a recent flop will do if no other meets them."""
        if self._recent:
            with suppress(NoMatch):
                fresh = [seat for seat in seatings if any(self._age(flop.board) < 0 for flop in seat.flops)]
                return self._best(fresh or seatings)
            self._recent = {}
        return self._best(seatings)

    def _best(self, seatings: list[Seating]) -> tuple[Seating, _Candidate]:
        on_library_flop = self._wish.street is Street.FLOP and seatings[0].spot is None
        tries, choosy = (FLOP_TRIES, CHOOSY_FLOPS) if on_library_flop else (SOLVED_TRIES, CHOOSY_SOLVES)
        found: list[tuple[Seating, _Candidate]] = []
        for _ in range(tries):
            seating, spot, cards = self._deal(seatings)
            heroes = [seat.hero for seat in seatings] if seating.spot else [seating.hero]
            if candidate := self._choose(self._candidates(spot, cards, heroes)):
                found.append((seating, candidate))
                same_again = seating.spot and not cards
                if same_again or self._merit(candidate) >= (True, ENOUGH) or len(found) == choosy:
                    break
        if not found:
            raise self._no_match()
        return max(found, key=lambda pair: self._merit(pair[1]))

    def _deal(self, seatings: list[Seating]) -> tuple[Seating, Spot, Board]:
        """A seat, a spot and the cards to come, on which the hero can hold a hand that is asked for."""
        for _ in range(RUNOUT_TRIES):
            seating = seatings[drawn([seat.weight for seat in seatings], self._dice)]
            start = seating.spot.board if seating.spot else self._flop(seating)
            if self._wish.line is not None and seating.spot:
                return seating, seating.spot, ()
            left = [card for card in range(52) if card not in start]
            cards = tuple(self._dice.choice(left, self._wish.street - len(start), replace=False).tolist())
            source = seating.spot or seating.scenario
            assert source
            held = (source.ip if seating.hero else source.oop).without(start + cards)
            if held.weights @ allowed_hands(self._wish.filters, start + cards):
                return seating, source if isinstance(source, Spot) else source.spot(start), cards
        raise NoMatch(["hand_classes"])

    def _flop(self, seating: Seating) -> Board:
        ages = [self._age(flop.board) for flop in seating.flops]
        last = -1 if min(ages) < 0 else float(np.quantile(ages, 0.25))  # with none fresh, one of the oldest
        weights = [flop.weight * (age <= last) for flop, age in zip(seating.flops, ages, strict=True)]
        flop = seating.flops[drawn(weights, self._dice)]
        suits = one_of(SUIT_MAPS, self._dice)
        return tuple(sorted((map_card(card, suits) for card in flop.board), reverse=True))

    def _age(self, flop: Board) -> int:
        """Its place among the recent flops, or -1."""
        return self._recent.get(_class_of(flop), -1)

    def _leeway(self, decision: Decision) -> float:
        return interest.LEEWAY * (decision.situation.spot.big_blind or 0.0) * self._wish.lenient

    def _candidates(self, spot: Spot, cards: Board, heroes: list[Player]) -> list[_Candidate]:
        if self._wish.line is not None:
            nodes = [(self._decide(spot, self._wish.line), 1.0)]
        elif start := self._play_to(situation_at(spot), cards):
            nodes = [node for node in self._street(start, 1.0) if self._wanted(node[0], heroes)]
        else:
            nodes = []
        weighed = (self._weigh(decision, chance) for decision, chance in nodes)
        return [candidate for candidate in weighed if candidate]

    def _play_to(self, situation: Situation, cards: tuple[Card, ...]) -> Situation | None:
        """Plays the earlier streets as the two ranges do, but with no fold and no all-in."""
        for card in cards:
            while situation.phase is Phase.ACT:
                action = self._going_on(self._decide(situation.spot, situation.line))
                if action is None:
                    return None
                situation = situation.play(action)
            situation = situation.play(card)
        return situation

    def _going_on(self, decision: Decision) -> Action | None:
        situation = decision.situation
        allowed = [action != FOLD and not situation.is_all_in(action) for action in decision.actions]
        weights = decision.frequency * allowed
        if not self._wish.natural:
            weights *= weights >= MIXED
        return decision.actions[drawn(weights, self._dice)] if weights.any() else None

    def _street(self, situation: Situation, chance: float) -> Iterator[tuple[Decision, float]]:
        """This street's decisions that arise often enough, each with how often."""
        if situation.phase is Phase.ACT and chance >= RARE_NODE:
            decision = self._decide(situation.spot, situation.line)
            yield decision, chance
            for action, frequency in zip(decision.actions, decision.frequency, strict=True):
                yield from self._street(situation.play(action), chance * frequency)

    def _wanted(self, decision: Decision, heroes: list[Player]) -> bool:
        situation = decision.situation
        return (
            decision.player in heroes
            and len(decision.actions) > 1
            and decision.reliable
            and self._wish.filters.facing in (None, bool(situation.to_call))
            and not (self._wish.opening and _has_chosen(situation))
        )

    def _weigh(self, decision: Decision, chance: float) -> _Candidate | None:
        wish, situation = self._wish, decision.situation
        hands = interest.dealable(decision)
        if wish.line is not None and not hands.any():  # asked for by name, however rare
            hands = decision.held[decision.player] / decision.held[decision.player].sum()
        hands = hands * allowed_hands(wish.filters, situation.board)
        self._stage = max(self._stage, 1 + bool(hands.any()))
        if wish.filters.close:
            hands *= interest.close_hands(decision)
        if wish.idea:
            usual = np.array([action.move for action in decision.actions])[decision.strategy.argmax(axis=0)]
            hands *= (hand_groups(situation.board) == wish.idea[0]) & (usual == wish.idea[1])
        if not hands.any():
            return None
        if wish.natural:
            return _Candidate(decision, hands, chance * hands.sum())
        hands = interest.spread_over_classes(decision, hands) * self._appeal(decision)
        here = situation.board, situation.line
        hands[[hand for board, line, hand in self._seen if (board, line) == here]] *= REPEAT_WEIGHT
        lopsided = LOPSIDED_WEIGHT if decision.frequency.max() > LOPSIDED else 1.0
        return _Candidate(decision, hands, float(np.sqrt(chance) * hands.sum()) * lopsided)

    def _appeal(self, decision: Decision) -> Floats:
        if self._wish.mixing:
            return np.where(interest.mixing_hands(decision), 1.0, interest.OTHER_ANSWER)
        wish, leeway = self._wish, self._leeway(decision)
        appeal = interest.at_stake(decision, leeway)
        if any(wish.paying):
            appeal *= interest.against_habits(decision, leeway, wish.paying)
        return appeal if wish.answer is None else appeal * interest.answered_by(decision, wish.answer, leeway)

    def _merit(self, candidate: _Candidate) -> tuple[bool, float]:
        """Whether it is the wished-for kind of decision, and how much it has to ask."""
        facing = bool(candidate.decision.situation.to_call)
        kind = self._wish.facing in (None, facing) or self._wish.filters.facing is not None
        return kind, ENOUGH if self._wish.natural else float(candidate.hands.sum())

    def _choose(self, candidates: list[_Candidate]) -> _Candidate | None:
        wished = [each for each in candidates if self._merit(each)[0]]
        pool = wished or candidates
        return pool[drawn([each.weight for each in pool], self._dice)] if pool else None

    def _no_match(self) -> NoMatch:
        filters = self._wish.filters
        in_use = {"facing": filters.facing is not None, "seats": filters.seats, "streets": filters.streets}
        blamed = [_STAGES[self._stage]] if self._stage else [name for name, used in in_use.items() if used]
        if blamed and getattr(filters, blamed[0]) != getattr(Filters(), blamed[0]):
            return NoMatch(blamed)
        return NoMatch(message=f"nobody has a choice to make on the {self._wish.street!s} of this spot")


def _has_chosen(situation: Situation) -> bool:
    """Whether the player to act has already made a choice on this street."""
    earlier = (at for at, _ in situation.steps() if at.street is situation.street)
    return any(at.player is situation.player and len(at.actions) > 1 for at in earlier)
