"""What a playbook says at one decision, and by which rule. Does not load numba."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.cards import COMBO_COUNT, Board, Combo, blocked_by
from trainer.poker.errors import InputError
from trainer.poker.mix import Mix
from trainer.poker.played.moment import Moment
from trainer.poker.ranges import CELL_COMBOS
from trainer.poker.situation import Situation
from trainer.poker.sizes import PLACES
from trainer.poker.strength import strengths
from trainer.poker.tiers import Tier, tier_of, tiers_on
from trainer.pool.hero_plan import HeroRule
from trainer.pool.layout import Fact
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.plan import chart_moves, hero_rule, raise_rules
from trainer.strategies.playbook.rules import Play, Playbook
from trainer.strategies.preflop.cases import key_at
from trainer.strategies.preflop.charts import Chart, ChartBook, shipped_charts
from trainer.strategies.table_facts import Facts, facts_at, facts_in, fits, matchable_total

NO_RULE = 0  # the chart decides, or after the flop the hand checks or folds
_NEARLY_ALL_IN = 0.8
_ACES = CELL_COMBOS[0]  # the best possible hand never folds, on any street


class Ruling(NamedTuple):
    action: Action
    number: int  # of the rule that decided
    tier: Tier | None = None  # after the flop
    chart: Chart | None = None  # before it


@dataclass(frozen=True, slots=True)
class PlaybookStrategy:
    playbook: Playbook = field(default_factory=shipped_playbook)
    book: ChartBook = field(default_factory=shipped_charts)
    chip: float = 1.0

    def ruling(self, at: Moment | Situation, combo: Combo) -> Ruling:
        """In a solver's tree, a bet or raise is the nearest that the tree has."""
        facts, board = _seen(at)
        if not board:
            assert isinstance(at, Moment)
            chart, moves, numbers = self._preflop(facts)
            action = self._preflop_action(at, facts, Move(moves[combo]))
            return Ruling(action, int(numbers[combo]), chart=chart)
        tier = tier_of(board, combo)
        number, action = self._postflop(at, facts, tier)
        return Ruling(CALL if action == FOLD and _best_possible(board)[combo] else action, number, tier)

    def mix(self, moment: Moment | Situation) -> Mix:
        facts, board = _seen(moment)
        if not board:
            assert isinstance(moment, Moment)
            moves, kinds = self._preflop(facts)[1], (Move.FOLD, Move.CALL, Move.RAISE)
            actions = [self._preflop_action(moment, facts, move) for move in kinds]
            return Mix.gathered(actions, np.array([moves == move for move in kinds], float))
        actions = [self._postflop(moment, facts, tier)[1] for tier in Tier]
        chances = np.array([tiers_on(board) == tier for tier in Tier], float)
        if FOLD in actions:
            saved = chances[[action == FOLD for action in actions]].sum(axis=0) * _best_possible(board)
            actions, chances = [*actions, CALL], np.vstack([chances * (1 - saved), saved])
        return Mix.gathered(actions, chances)

    def raise_size(self, moment: Moment) -> Action:
        """Its raise before the flop, or a call where it may not raise."""
        return self._preflop_action(moment, facts_at(moment), Move.RAISE)

    def _preflop(self, facts: Facts) -> tuple[Chart, np.ndarray, np.ndarray]:
        chart = self.book.chart(key_at(facts))
        usual = chart_moves(chart)
        moves, numbers = usual.copy(), np.full(COMBO_COUNT, NO_RULE)
        for number, one in reversed(list(enumerate(self.playbook.exceptions, 1))):
            if one.facing is chart.key.facing and fits(one.when.spans, facts):
                changed = (one.hands.weights > 0) & (usual == one.instead_of)
                moves[changed], numbers[changed] = one.move, number
        moves[_ACES] = np.maximum(moves[_ACES], Move.CALL)
        return chart, moves, numbers

    def _preflop_action(self, at: Moment, facts: Facts, move: Move) -> Action:
        sized = next(rule for rule in raise_rules(self.playbook.sizes) if fits(rule.when, facts))
        return self._at_table(at, facts, sized if move is Move.RAISE else HeroRule(move))

    def _postflop(self, at: Moment | Situation, facts: Facts, tier: Tier) -> tuple[int, Action]:
        seen, first = facts | {Fact.TIER: tier}, len(self.playbook.exceptions) + 1
        fitting = (
            (number, rule.play)
            for number, rule in enumerate(self.playbook.rules, first)
            if any(fits(box, seen) for box in rule.boxes)
        )
        number, play = next(fitting, (NO_RULE, Play.FOLD))
        if isinstance(at, Moment):
            return number, self._at_table(at, facts, hero_rule(play))
        return number, _in_tree(at, hero_rule(play))

    def _at_table(self, at: Moment, facts: Facts, rule: HeroRule) -> Action:
        table = at.table
        owed = table.to_call(table.actor)
        if rule.move < Move.BET or not table.raise_range:
            return _passive(rule.move, owed)
        times = rule.times + rule.per_caller * facts[Fact.CALLERS]
        total, most = (
            _as_people_bet(table.level * times + rule.pots * (table.pot + owed), self.chip),
            matchable_total(at),
        )
        return Action(
            table.moves[-1], max(most if total >= _NEARLY_ALL_IN * most else total, table.least_raise)
        )


def _seen(at: Moment | Situation) -> tuple[Facts, Board]:
    if isinstance(at, Situation):
        return facts_in(at), at.board
    if at.table.over or at.cards_due:
        raise InputError("nobody is to act")
    return facts_at(at), at.hand.board[: at.table.round]


def _best_possible(board: Board) -> np.ndarray:
    worths = np.where(blocked_by(board), -1, strengths(board))
    return worths == worths.max()


def _passive(move: Move, owed: float) -> Action:
    return CHECK if not owed else FOLD if move is Move.FOLD else CALL


def _in_tree(at: Situation, rule: HeroRule) -> Action:
    sized = [action for action in at.actions if action.aggressive]
    if rule.move < Move.BET or not sized:
        return _passive(rule.move, at.to_call)
    total = max(at.betting.bets) * rule.times + rule.pots * (at.pot + at.to_call)
    return min(sized, key=lambda action: abs(action.amount - total))


def _as_people_bet(total: float, chip: float) -> float:
    """In fives from 20 chips, and to two figures from 100."""
    chips = total / chip
    unit = 1 if chips < 20 else 5 if chips < 100 else 10 ** (len(str(int(chips))) - 2)
    return round(int(chips / unit + 0.5) * unit * chip, PLACES)
