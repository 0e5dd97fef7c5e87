"""Decides what to ask next. It orders a few questions ahead, and serves whichever is ready first."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

import numpy as np

from trainer.poker.actions import Street
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.flops import flop_class
from trainer.poker.situation import decision_at, first_choice
from trainer.study.drill import interest
from trainer.study.drill.chance import Dice, deck, drawn, one_of
from trainer.study.drill.matching import NoMatch, seatings
from trainer.study.drill.orders import Order, Origin, Pick
from trainer.study.drill.reviewing import same_board, same_idea
from trainer.study.drill.search import Dealt, Decide, Search, Wish
from trainer.study.drill.sources import Sources
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.drill.steps import Script, Work
from trainer.study.grading import Question
from trainer.study.reasons.coach import has_a_thought
from trainer.study.reasons.solved import theory_scene
from trainer.study.spaced_review import ReviewCard

AHEAD = 4
REMEMBERED = 200
FRESH_FOR = 40  # questions, before a flop may come again
REDEALS = 2  # questions in a row that may be thrown away for a flaw
HABIT_SCORE = 0.42  # above this share right, one button is made to pay less
RETRIES = 3  # searches that may fail in a row, for filters that have matched before
# Whether a bet is faced, and which answer is wished for. Ten in fifteen are check, small or large.
KINDS = (
    *((False, answer) for answer in (0, 0, 0, 0, 1, 1, 1, 2, 2, 2)),
    *((True, answer) for answer in (0, 0, 1, 1, 2)),
)
_GRADED_HAND_BY_HAND = (Mode.DECISION, Mode.STREET, Mode.HAND, Mode.ROUTINE)
ORIGINS = (Origin.REVIEW, Origin.REVIEW, Origin.WEAK_AREA, Origin.NEW, Origin.NEW, Origin.NEW)


class Dealer:
    def __init__(self, spec: DrillSpec, sources: Sources, dice: Dice) -> None:
        self._spec, self._sources, self._dice = spec, sources, dice
        self._orders: list[Order] = []
        self._served = 0
        self._seen: deque[Dealt] = deque(maxlen=REMEMBERED)
        self._recent: deque[Board] | None = None
        self._agreed: deque[Dealt] = deque(maxlen=REMEMBERED)
        self._habits = np.zeros(4)  # how many questions each of `interest.buttons` has got right
        self._redeals = 0
        self._live = sources.is_live(spec.game)
        self._barren: dict[tuple[Filters, Street], InputError] = {}
        self._retries: Counter[tuple[Filters, Street]] = Counter()
        self._streets: dict[Filters, Iterator[Street]] = {}
        self._kinds = {street: deck(KINDS, dice) for street in Street}
        self._origins = deck(ORIGINS, dice)
        self._mix = deque(spec.filters_for(deal) for deal in range(spec.length if spec.mix else 0))
        self._ordered_reviews: set[tuple[str, datetime]] = set()  # a card comes again once it has moved
        self._weak_areas: list[Filters] | None = None
        self._lenient = (
            not (spec.spot or spec.dice or spec.part or spec.filters.close)
            and spec.mode in _GRADED_HAND_BY_HAND
        )
        narrowed = spec.spot or spec.mix or spec.natural or spec.dice or spec.reviews_only
        self._blended = spec.mode is Mode.DECISION and spec.filters == Filters() and not narrowed

    def pick(self) -> Script[Pick | None]:
        """None once a drill of reviews has run out."""
        if self._recent is None:
            flops = yield Work(lambda _: self._sources.journal.recent_flops(FRESH_FOR))
            self._recent = deque(map(flop_class, flops), maxlen=FRESH_FOR)
        if self._weak_areas is None and self._blended:
            self._weak_areas = yield Work(lambda _: list(self._sources.journal.weak_areas()))
        while order := self._next_order():
            if order.outcome is None and order.slow:
                yield Work(order.fill, solving=self._solving_text(order))
            elif order.outcome is None:
                yield Work(order.fill_quickly)
            elif isinstance(order.outcome, Pick) and self._is_flawed(order.outcome):
                order.outcome, self._redeals = None, self._redeals + 1
            elif isinstance(order.outcome, Pick):
                return self._serve(order, order.outcome)
            else:
                self._give_up(order, order.outcome)
        return None

    def errand(self) -> Work | None:
        """A solve that a later question needs, to run while the user thinks."""
        order = next((order for order in self._orders if order.slow and order.outcome is None), None)
        return Work(order.fill, solving=self._solving_text(order)) if order else None

    def preparation(self) -> Work | None:
        """The quick search for the next question, so that it is at hand however fast the user moves on."""
        if not self._served or self._served == self._spec.length:
            return None
        order = self._next_order()
        return Work(order.fill_quickly) if order and order.outcome is None and not order.slow else None

    def _next_order(self) -> Order | None:
        self._order_ahead()
        at_hand = [order for order in self._orders if order.outcome is not None or not order.slow]
        if not at_hand and (stopgap := self._stopgap()):
            self._orders.append(stopgap)
            return stopgap
        return next(iter(at_hand or self._orders), None)

    def _order_ahead(self) -> None:
        """A fixed mix is ordered whole, so that its flop questions can go first while the rest are solved."""
        while self._mix:
            self._orders.append(self._new_order(self._mix.popleft()))
        wanted = min(AHEAD, self._spec.length - self._served) if self._spec.length else AHEAD
        while len(self._orders) < max(wanted, 1) and (order := self._plan()):
            self._orders.append(order)

    def _plan(self) -> Order | None:
        spec = self._spec
        if spec.reviews_only:
            return self._review_order()
        origin = next(self._origins) if self._blended else Origin.NEW
        if origin is Origin.REVIEW and (order := self._review_order()):
            return order
        if origin is Origin.WEAK_AREA and (areas := self._open_weak_areas()):
            return self._new_order(one_of(areas, self._dice), origin)
        return self._new_order(spec.filters_for(self._served + len(self._orders)))

    def _stopgap(self) -> Order | None:
        """A library flop question, so that the user need not wait for a compile or a solve."""
        spec = self._spec
        if spec.spot or spec.mix or spec.reviews_only or Street.FLOP not in self._open_streets(spec.filters):
            return None
        if any(order.wish and order.wish.street is Street.FLOP for order in self._orders):
            return None  # even a flop needs a solve
        return self._new_order(spec.filters, street=Street.FLOP)

    def _new_order(
        self, filters: Filters, origin: Origin = Origin.NEW, street: Street | None = None
    ) -> Order:
        spec = self._spec
        street = street or self._next_street(filters)
        facing, answer = (None, None) if spec.natural else next(self._kinds[street])
        wish = Wish(
            filters=filters,
            street=street,
            facing=facing,
            answer=answer,
            natural=spec.natural,
            mixing=spec.dice,
            lenient=self._lenient,
            opening=spec.mode in (Mode.STREET, Mode.HAND),
            line=first_choice(decision_at(spec.spot, spec.line)).line
            if spec.spot and spec.line is not None
            else None,
        )
        return Order(
            find=partial(self._search, wish, self._dice.spawn(1)[0], tuple(self._seen)),
            engine=self._sources.engine,
            accuracy=spec.accuracy,
            slow=spec.line is None and street is not self._first_street(),
            origin=origin,
            wish=wish,
        )

    def _search(
        self, wish: Wish, dice: Dice, seen: tuple[Dealt, ...], decide: Decide
    ) -> tuple[Question, bool]:
        spec = self._spec
        if spec.boards:
            spec = replace(spec, line=wish.line).on_board(
                spec.boards[drawn([w for _, w in spec.boards], dice)].board
            )
            wish = replace(wish, line=spec.line)
        seats = seatings(wish.filters, self._sources.library, spec.spot, self._live)
        wish = replace(wish, paying=tuple((self._habits > HABIT_SCORE * self._served + 1).tolist()))
        vet = partial(self._worth_asking, decide) if wish.lenient and not wish.natural else None
        return Search(wish, decide, dice, seen, self._flops_in_use()).find(seats, vet)

    def _worth_asking(self, decide: Decide, question: Question) -> bool:
        """A wrong answer is tempting, a simple idea explains it, and real players call for the same one."""
        after = partial(decide, question.situation.spot)
        nearest = np.where(question.correct, np.inf, question.loss_pct).min()
        if nearest > interest.TRIVIAL_LOSS or not has_a_thought(theory_scene(question, after)):
            return False
        live = any(each.live for each in self._sources.library.scenarios if each.id == question.scenario)
        agrees = self._sources.agrees(question) if live else None
        if agrees:
            self._agreed.append(_dealt(question))
        return agrees is not False

    def _flops_in_use(self) -> list[Board]:
        """It is read on a worker, and two searches may run at once, so `_is_flawed` looks again."""
        waiting = (order.outcome for order in tuple(self._orders))
        return [*(self._recent or ()), *(_flop_of(pick) for pick in waiting if isinstance(pick, Pick))]

    def _is_flawed(self, pick: Pick) -> bool:
        repeated = not self._spec.spot and self._recent is not None and _flop_of(pick) in self._recent
        return self._redeals < REDEALS and (not pick.vetted or (repeated and self._has_fresh_flops(pick)))

    def _has_fresh_flops(self, pick: Pick) -> bool:
        flops = self._sources.library.flops(pick.question.scenario) if pick.question.scenario else ()
        narrowed = self._spec.filters.flops or self._spec.filters.textures
        return not narrowed and len(flops) > FRESH_FOR + AHEAD

    def _review_order(self) -> Order | None:
        waiting = sum(order.origin is Origin.REVIEW for order in self._orders)
        if self._sources.journal.reviews_left(self._sources.now()) <= waiting:
            return None
        card = self._due_card(AHEAD + 1)
        if card is None:
            return None
        self._ordered_reviews.add((card.key, card.due))
        return Order(
            find=partial(self._review, card, self._dice.spawn(1)[0]),
            engine=self._sources.engine,
            accuracy=self._spec.accuracy,
            slow=False,
            origin=Origin.REVIEW,
            review_key=card.key,
        )

    def _review(self, card: ReviewCard, dice: Dice, decide: Decide) -> tuple[Question, bool]:
        """On another board; in other suits if the spot is the user's own, or the library has no such hand."""
        if wish := same_idea(card):
            with suppress(NoMatch):
                seats = seatings(wish.filters, self._sources.library, None, self._live)
                recent = [*self._flops_in_use(), flop_class(card.spot.board[:3])]
                return Search(wish, decide, dice, (), recent).find(seats, partial(self._worth_asking, decide))
        return same_board(card, dice, decide), True

    def _due_card(self, among: int) -> ReviewCard | None:
        """The first that is not ordered yet. Cards are slow to read, so it looks at as few as it can."""
        due = self._sources.journal.due_cards(self._sources.now(), among)
        card = next((card for card in due if (card.key, card.due) not in self._ordered_reviews), None)
        return self._due_card(2 * among) if card is None and len(due) == among else card

    def _open_weak_areas(self) -> list[Filters]:
        return [area for area in self._weak_areas or () if self._open_streets(area)]

    def _first_street(self) -> Street:
        return self._spec.spot.street if self._spec.spot else Street.FLOP

    def _all_streets(self, filters: Filters) -> list[Street]:
        spec, first = self._spec, self._first_street()
        if spec.spot and spec.line is not None:
            return [decision_at(spec.spot, spec.line).street]
        usual = [first] if spec.spot or spec.mode is Mode.HAND else list(Street)
        return [street for street in filters.streets or usual if street >= first]

    def _open_streets(self, filters: Filters) -> list[Street]:
        return [street for street in self._all_streets(filters) if (filters, street) not in self._barren]

    def _next_street(self, filters: Filters) -> Street:
        streets = self._open_streets(filters)
        if not streets:
            tried = self._all_streets(filters)
            raise self._barren[filters, tried[0]] if tried else NoMatch(["streets"])
        turns = self._streets.setdefault(filters, deck(self._all_streets(filters), self._dice))
        return next(street for street in turns if street in streets)

    def _serve(self, order: Order, pick: Pick) -> Pick:
        self._orders.remove(order)
        self._served, self._redeals = self._served + 1, 0
        if self._recent is not None:
            self._recent.append(_flop_of(pick))
        if order.wish:
            self._retries[order.wish.filters, order.wish.street] = RETRIES
        self._habits += pick.question.correct[interest.buttons(pick.question.situation)]
        self._seen.append(_dealt(pick.question))
        return replace(pick, agreed=self._seen[-1] in tuple(self._agreed))

    def _give_up(self, order: Order, error: InputError) -> None:
        """Stops asking for what could not be found. The error surfaces once nothing else is left to try."""
        self._orders.remove(order)
        if order.wish is None:
            return
        barren = order.wish.filters, order.wish.street
        self._retries[barren] -= 1
        if self._retries[barren] >= 0:
            return
        self._barren[barren] = error
        self._orders = [
            other
            for other in self._orders
            if isinstance(other.outcome, Pick)
            or not other.wish
            or (other.wish.filters, other.wish.street) != barren
        ]

    def _solving_text(self, order: Order) -> str:
        return f"Solving the {order.wish.street!s}" if order.wish else "Solving a spot to review"


def _dealt(question: Question) -> Dealt:
    return question.situation.board, question.situation.line, question.hand


def _flop_of(pick: Pick) -> Board:
    return flop_class(pick.question.situation.board[:3])
