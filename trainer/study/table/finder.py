"""Finds questions among the decisions of simulated hands. Importing it loads numba."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from trainer.play.night.plain_folds import is_plain_fold
from trainer.play.seating import draw_stacks
from trainer.poker.actions import Move
from trainer.poker.cards import SUIT_MAPS
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.pool.dealing import deal_hands, draw_styles
from trainer.pool.hero_plan import PLAIN_PLAN
from trainer.pool.model import Pool
from trainer.strategies.preflop.games import CashGame
from trainer.study.reasons.coach import has_a_thought
from trainer.study.table.attempts import situation_key, table_facets
from trainer.study.table.coach import scene_of
from trainer.study.table.decision import TableDecision, TableGrade, TableQuestion, hand_before
from trainer.study.table.grading import Look, price_decision
from trainer.wording.units import DOLLARS

Wanted = Callable[[TableDecision], bool]
BATCH, MOST_LOOKED_AT, MOST_GLANCES, MOST_PRICED, MOST_TWINS = 60, 20_000, 30, 3, 3
LEAST_STAKE = 1.0  # big blinds, that a wrong move must cost
MOST_SHARE = 0.47  # of the questions, on which any one button may be right


def right_buttons(question: TableQuestion) -> set[str]:
    """The players who always press the same button, and would be right here."""
    options = question.options
    presses = {f"button {at + 1}": option for at, option in enumerate(options)}
    presses |= {f"button {at + 1}": options[-1] for at in range(len(options), 4)}
    presses["the last button"] = options[-1]
    presses["check or call"] = next(each for each in options if each.action.move in (Move.CHECK, Move.CALL))
    presses["bet or raise"] = next((each for each in options if each.action.aggressive), options[-1])
    return {name for name, option in presses.items() if option.verdict is Verdict.CORRECT}


def has_a_stake(question: TableQuestion) -> bool:
    """Whether some kind of move is wrong at every size, and costs something."""
    least = LEAST_STAKE * question.decision.hand.big_blind
    moves = {option.action.move for option in question.options}
    cheap = (
        each for each in question.options if each.verdict is Verdict.CORRECT or question.loss(each) < least
    )
    return bool(moves - {option.action.move for option in cheap})


class QuestionFinder:
    """The hero plays a sound plan up to the decision, so decisions come as often as they do in play."""

    def __init__(self, game: CashGame, pool: Pool, dice: np.random.Generator) -> None:
        self._game, self._pool, self._dice = game, pool, dice
        self._asked, self._rights = 0, Counter[str]()

    def question(self, wanted: Wanted, watch: Watch) -> TableQuestion | None:
        """One with something at stake, whose answer has not been right too often. None if there is none."""
        first = next(
            filter(wanted, (each for each, _ in islice(self._decisions(watch), MOST_LOOKED_AT))), None
        )
        if first is None:
            return None
        street, found = first.table.round, list[TableQuestion]()  # so that the streets keep their natural mix
        for kept_to in (lambda each: each.table.round is street and wanted(each), wanted, wanted):
            if not found or self._excess(right_buttons(found[-1])):
                found += self._search(kept_to, watch)
        if not found:
            return None
        question = min(found, key=lambda each: self._excess(right_buttons(each)))
        self._asked += 1
        self._rights.update(right_buttons(question))
        return question

    def twin(self, mistake: TableGrade, watch: Watch) -> TableQuestion:
        """Another hand in which the same move is wrong for the same one; or else the same in other suits."""
        decision, best, slip = mistake.decision, mistake.question.best.action, mistake.chosen.action

        def alike(other: TableDecision) -> bool:
            same_hand = table_facets(other).hand_class == table_facets(decision).hand_class
            return other.table.round is decision.table.round and situation_key(other) == key and same_hand

        key, searches = situation_key(decision), bool(decision.hand.board) and slip.move is not best.move
        found = (each for each, _ in islice(self._decisions(watch), 1500 * searches) if alike(each))
        for other in islice(found, MOST_TWINS):
            question = price_decision(other, self._pool, look=Look.QUICK, watch=watch)
            ticked = {each.action.move for each in question.options if each.verdict is Verdict.CORRECT}
            if question.best.action.move is best.move and slip.move not in ticked:
                return question
        suits = SUIT_MAPS[self._dice.integers(1, len(SUIT_MAPS))]
        return replace(mistake.question, decision=decision.with_suits(suits))

    def _search(self, wanted: Wanted, watch: Watch) -> list[TableQuestion]:
        """Questions with a stake, up to the first that favours no button too much."""
        found: list[TableQuestion] = []
        for tried, decision in enumerate(islice(self._likely(wanted, watch), MOST_GLANCES)):
            glance = price_decision(decision, self._pool, look=Look.GLANCE, watch=watch)
            last_resort = not found and tried > MOST_GLANCES / 2
            if has_a_stake(glance) and (last_resort or not self._excess(right_buttons(glance))):
                question = price_decision(decision, self._pool, look=Look.QUICK, watch=watch)
                if has_a_stake(question) and self._explained(question):
                    found.append(question)
                    if not self._excess(right_buttons(question)) or len(found) >= MOST_PRICED:
                        break
        return found

    def _excess(self, buttons: set[str]) -> float:
        """By how many questions the most favoured of the buttons would be over its share."""
        most = MOST_SHARE * self._asked + 1
        return max(
            (self._rights[name] + 1 - most for name in buttons if self._rights[name] + 1 > most), default=0
        )

    def _explained(self, question: TableQuestion) -> bool:
        return not question.decision.hand.board or has_a_thought(scene_of(question, self._pool, DOLLARS))

    def _likely(self, wanted: Wanted, watch: Watch) -> Iterator[TableDecision]:
        """The plan's own move hints at the answer, which spares pricing most of what would not be asked."""
        passed = 0
        for decision, move in islice(self._decisions(watch), MOST_LOOKED_AT):
            if wanted(decision):
                passed += 1
                if passed > 30 or not self._excess(_HINTS[move]):
                    passed = 0
                    yield decision

    def _decisions(self, watch: Watch) -> Iterator[tuple[TableDecision, Move]]:
        game, pool, dice = self._game, self._pool, self._dice
        while True:
            watch.report(watch.progress)
            shape, heroes = (BATCH, game.players), dice.integers(game.players, size=BATCH)
            seats = draw_stacks(game, shape, dice), draw_styles(pool, shape, dice)
            dealt = deal_hands(
                pool, game, *seats, int(dice.integers(2**63)), heroes=heroes, plan=PLAIN_PLAN, chip=game.chip
            )
            hands = [replace(dealt.hand(row), title=game.name, live=game.live) for row in range(BATCH)]
            turns = [
                (hand, at)
                for hand, hero in zip(hands, heroes, strict=True)
                for at, act in enumerate(hand.acts)
                if act.player == hero
            ]
            for turn in dice.permutation(len(turns)):
                hand, at = turns[turn]
                decision = TableDecision(hand=hand_before(hand, at), pool=pool.name, chip=game.chip)
                if not is_plain_fold(decision.hand, decision.table):
                    yield decision, hand.acts[at].move


_HINTS = {
    Move.CHECK: {"button 1", "check or call"},
    Move.FOLD: {"button 1"},
    Move.CALL: {"button 2", "check or call"},
    Move.BET: {"button 3"},
    Move.RAISE: {"bet or raise"},
}
