"""The playbook after the flop: decisions from simulated hands, each of which one of its rules settles."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.played.moment import Moment, moments
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Progress, Watch
from trainer.pool.model import Pool
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.playbook.strategy import NO_RULE, PlaybookStrategy, Ruling
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.study.attempt import Attempt, Source
from trainer.study.drill.chance import Dice, drawn
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.drill.matching import allowed_hands
from trainer.study.drill.modes.table import DEALING
from trainer.study.drill.spec import Filters
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Choice, Script, Work
from trainer.study.feedback import Feedback
from trainer.study.reasons.scene import Scene
from trainer.study.table.attempts import table_attempt
from trainer.study.table.decision import TableDecision, TableQuestion, hand_before
from trainer.wording.playbook import rule_name, ruling_text

HANDS = 900  # dealt at a time
TRIES = 12  # decisions looked at for one question
PASSIVE = 0.35  # the share of questions to which no rule applies, so that the answer is to check or fold


class Turn(NamedTuple):
    decision: TableDecision
    moment: Moment
    ruling: Ruling


class Asked(NamedTuple):
    turn: Turn
    question: TableQuestion
    scene: Scene


def playbook(stage: Stage) -> Script[None]:
    if "playbook" not in stage.kept:
        stage.kept["playbook"] = _Questions(stage)
    questions: _Questions = stage.kept["playbook"]
    asked: Asked = yield Work(questions.take, DEALING)
    stage.ahead = Work(questions.prepare, DEALING)
    ruling, unit = asked.turn.ruling, asked.scene.unit
    rule = questions.strategy.playbook.numbered.get(ruling.number)
    yield Choice(
        table=hand_picture(asked.question.decision.hand, unit),
        options=tuple(option.label for option in asked.scene.options),
        moves=tuple(option.move for option in asked.scene.options),
        judge=partial(
            _judge, asked, ruling_text(questions.strategy.playbook, ruling, questions.game.big_blind)
        ),
        topic=f"Rule {ruling.number}: {rule_name(rule)}" if rule else f"No rule: {ruling.action.move!s}",
    )


class _Questions:
    """Used by one worker at a time. It loads numba when first asked."""

    def __init__(self, stage: Stage) -> None:
        sources = stage.sources
        own = (
            each for each in sources.games() if each.live and each.id == (stage.spec.game or sources.game())
        )
        self.game = next(own, shipped_games()[0])
        self.strategy = PlaybookStrategy(sources.playbook(), sources.charts(), self.game.chip)
        self._filters, self._dice, self._pool = stage.spec.filters, stage.dice.spawn(1)[0], sources.pool
        self._unit = sources.unit().at(self.game.big_blind)
        self._turns: dict[tuple[int, Move], list[Turn]] = {}
        self._ready: list[Asked] = []

    def take(self, watch: Watch) -> Asked:
        self.prepare(watch)
        return self._ready.pop()

    def prepare(self, watch: Watch) -> None:
        """Looks for one in which the playbook's move is the only right one, and then for any where it is."""
        if self._ready:
            return
        watch.report(Progress(text=DEALING))
        pool, rule = self._pool(watch), None
        from trainer.study.table.coach import scene_of
        from trainer.study.table.grading import Look, price_decision

        for tried in range(3 * TRIES):
            rule = rule if rule and rule in self._turns and tried % 4 else self._some_rule(pool)
            turn = self._turns[rule].pop()
            self._turns = {key: turns for key, turns in self._turns.items() if turns}
            for look in (Look.GLANCE, Look.QUICK):
                question = _trimmed(
                    price_decision(turn.decision, pool, turn.ruling.action, look=look, watch=watch),
                    turn,
                )
                if tried < 3 * TRIES - 1 and not _teaches(question, turn.ruling, strictly=tried < TRIES):
                    break
            else:
                self._ready.append(Asked(turn, question, scene_of(question, pool, self._unit)))
                return

    def _some_rule(self, pool: Pool) -> tuple[int, Move]:
        if sum(map(len, self._turns.values())) < TRIES:
            self._turns = _deal(self.game, pool, self.strategy, self._filters, self._dice)
        keys = list(self._turns)
        passive = sum(number == NO_RULE for number, _ in keys)
        weights = [
            PASSIVE / passive if number == NO_RULE else (1 - PASSIVE) / (len(keys) - passive)
            for number, _ in keys
        ]
        return keys[drawn(weights, self._dice)]


def _deal(
    game: CashGame, pool: Pool, strategy: PlaybookStrategy, filters: Filters, dice: Dice
) -> dict[tuple[int, Move], list[Turn]]:
    """The hero's decisions after the flop, by the rule that settles each."""
    from trainer.play.simulation import deal_batch

    dealt, heroes = deal_batch(
        game, pool, plan_of(strategy.playbook, strategy.book), int(dice.integers(2**62)), 0, HANDS
    )
    found = defaultdict(list)
    for row, hero in enumerate(heroes.tolist()):
        acts = dealt.acts[row, : dealt.played["acts"][row]]
        own = ((acts["player"] == hero) & (acts["street"] > 0)).nonzero()[0].tolist()
        if not own:
            continue
        hand = replace(dealt.hand(row), live=True, title=game.name)
        turns, combo = moments(hand), int(dealt.played["combos"][row, hero])
        for at in own:
            board, table = turns[at].hand.board, turns[at].table
            street, facing = not filters.streets or len(board) in filters.streets, bool(table.to_call(hero))
            if (
                street
                and filters.facing in (None, facing)
                and (not filters.hand_classes or allowed_hands(filters, board)[combo])
            ):
                ruling = strategy.ruling(turns[at], combo)
                decision = TableDecision(hand=hand_before(hand, at), pool=pool.name, chip=game.chip)
                found[ruling.number, ruling.action.move].append(Turn(decision, turns[at], ruling))
    if not found:
        raise InputError("the playbook meets no such decision: change the drill's options, or your charts")
    return dict(found)


def _trimmed(question: TableQuestion, turn: Turn) -> TableQuestion:
    """Without the offered size that is next to the playbook's own."""
    own = turn.ruling.action
    near = (
        each
        for each in question.options
        if each.action != own and own.aggressive and abs(each.action.amount - own.amount) < 0.2 * own.amount
    )
    dropped = set(near)
    return replace(question, options=tuple(each for each in question.options if each not in dropped))


def _teaches(question: TableQuestion, ruling: Ruling, *, strictly: bool) -> bool:
    right = [each.action for each in question.options if each.verdict is Verdict.CORRECT]
    alone = all(action.move is ruling.action.move for action in right)
    return ruling.action in right and (alone or not strictly)


def _judge(asked: Asked, rule: str, chosen: int) -> tuple[Attempt, Feedback]:
    from trainer.study.table.coach import feedback_in

    grade = asked.question.grade(asked.question.options[chosen].action)
    return table_attempt(grade, source=Source.DRILL), replace(feedback_in(asked.scene, grade), rule=rule)
