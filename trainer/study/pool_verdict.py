"""A solver's question put to the pool: what its actions are worth against real players."""

from dataclasses import dataclass, replace

from trainer.poker.actions import Action
from trainer.poker.cards import combo_cards
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.in_spot import moment_of, table_action
from trainer.poker.watch import Watch
from trainer.pool.advice import Advice
from trainer.pool.model import Pool
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.grading import Question, Verdict
from trainer.wording.actions import action_noun
from trainer.wording.pools import pool_title
from trainer.wording.units import Unit


@dataclass(frozen=True, slots=True)
class PoolVerdict:
    """Its methods take and give the question's actions."""

    question: Question
    advice: Advice
    at_table: dict[Action, Action]  # the advice's action for each of the question's
    hand: PlayedHand  # the question at a table, up to the player's turn

    @property
    def best(self) -> Action:
        return next(action for action, played in self.at_table.items() if played == self.advice.best)

    @property
    def agrees(self) -> bool:
        """Whether what is best against the pool is correct in theory, and theory's main action is sound."""
        return self.question.grade(self.best).correct and self.sound(self.question.best)

    def sound(self, action: Action) -> bool:
        return self.advice.grade(self.at_table[action]) is Verdict.CORRECT

    def sentence(self, action: Action, unit: Unit) -> str:
        advice, played, at = self.advice, self.at_table[action], self.question.situation
        own, best = action_noun(at, action, unit), action_noun(at, self.best, unit)
        start, loss = f"Against real players ({pool_title(advice.pool)}, a model)", advice.loss(played)
        if not advice.supported[advice.actions.index(played)]:
            return f"{start}, {best} is best of the usual sizes. Real hands say little about so large a bet."
        if action == self.best:
            but = "" if self.question.grade(action).correct else ", though theory disagrees"
            return f"{start}, {own} earns most{but}."
        if advice.pool in advice.sound_in(played):
            return f"{start}, {own} is about as good as {best}."
        if self.sound(action):
            others = " or ".join(map(pool_title, advice.sound_in(played)))
            return f"{start}, {best} earns {unit.text(loss)} more; but {own} is sound against {others}."
        return f"{start}, {best} earns {unit.text(loss)} more than {own}, which is wrong in every pool."


def pool_verdict(
    question: Question, scenario: Scenario | None, pool: Pool, watch: Watch, *, quick: bool = False
) -> PoolVerdict:
    """The opponent's range is the pool's, narrowed by the line. `quick` asks one pool. It loads numba."""
    from trainer.pool.advising import advise
    from trainer.pool.rollouts import QUICK_EFFORT, USUAL_EFFORT
    from trainer.strategies.pool_in_tree import hand_to

    spot = question.situation.spot
    hand, table = moment_of(question.situation, hand_to(spot, scenario))
    players = list(hand.players)
    players[table.actor] = players[table.actor]._replace(cards=combo_cards(question.hand))
    at_table = {action: table_action(action, table) for action in question.actions}
    hand = replace(hand, players=tuple(players), hero=table.actor)
    advice = advise(
        hand,
        pool,
        menu=at_table.values(),
        others=() if quick else None,
        effort=QUICK_EFFORT if quick else USUAL_EFFORT,
        rake=spot.rake,
        chip=spot.chip,
        seed=0,
        watch=watch,
    )
    return PoolVerdict(question, advice, at_table, hand)
