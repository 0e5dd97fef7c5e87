"""Before the flop at a live table, graded by what each answer is worth against the pool."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from trainer.poker.actions import CALL, Action, Move
from trainer.poker.cards import Combo, Floats, blocked_by, combo_cards
from trainer.poker.played.moment import Moment
from trainer.poker.seats import Seat
from trainer.poker.sizes import round_to_chip
from trainer.poker.verdict import Verdict
from trainer.strategies.playbook.chart_advice import SHORTEST, case_text, chart_advice
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.cases import Setting
from trainer.strategies.preflop.chart_keys import Facing, Style
from trainer.strategies.preflop.chart_strategy import ChartStrategy, range_after
from trainer.strategies.preflop.charts import shipped_charts
from trainer.strategies.preflop.games import CashGame
from trainer.strategies.preflop.pots import PotType
from trainer.strategies.preflop.staging import USUAL, staged
from trainer.strategies.strategy import chances_taken
from trainer.study.attempt import Attempt, AttemptKind, Source
from trainer.study.drill.chance import Dice, drawn, one_of
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Choice
from trainer.study.drill.telling_hands import telling_hands
from trainer.study.feedback import Feedback, Option, OwnRange
from trainer.study.reasons.scene import Opponent, Scene
from trainer.study.table.attempts import table_attempt
from trainer.study.table.decision import TableDecision, TableQuestion, question_from
from trainer.study.table.preflop_reasons import preflop_feedback
from trainer.wording.playbook import rule_for
from trainer.wording.played_hand import choice_label
from trainer.wording.units import Unit

# How often each situation is asked, and the kind of pot by which a drill's filters name it.
FACINGS = {
    Facing.UNOPENED: (2.5, PotType.LIMPED),
    Facing.LIMPERS: (4.0, PotType.LIMPED),
    Facing.RAISE: (3.5, PotType.SINGLE_RAISED),
    Facing.LIMP_RAISED: (0.6, PotType.SINGLE_RAISED),
    Facing.THREE_BET: (1.0, PotType.THREE_BET),
    Facing.COLD_THREE_BET: (0.3, PotType.THREE_BET),
}
SETTINGS = {
    None: 0.76,
    Setting.SHORT: 0.08,
    Setting.DEEP: 0.08,
    Setting.STRADDLE: 0.08,
}  # None: the game's own
OPENS = {None: 0.6, 3.0: 0.2, 8.0: 0.2}  # in limps; None: the game's own
TRIES, CLEAR_TRIES = 60, 12  # in all; and for a question with only one right answer
_JUDGE = (
    "Each EV is the mean of many simulated hands of this kind ({}) at nine-handed $1/$2, against a model "
    "of the players, with the playbook played afterwards. A play is marked wrong only if it loses against "
    "every plausible pool, by more than the margin and half a big blind."
)


def live_choice(stage: Stage, game: CashGame) -> Choice | None:
    """None in a game for which the table has no prices."""
    dice, wanted = stage.dice, stage.spec.filters.pot_types
    facings = [facing for facing, (_, pot) in FACINGS.items() if pot in wanted] or list(FACINGS)
    facing = facings[drawn([FACINGS[each][0] for each in facings], dice)]
    strategy = PlaybookStrategy(stage.sources.playbook(), stage.sources.charts(), game.chip)
    for tried in range(TRIES):
        facing = facing if tried < TRIES // 2 else one_of(facings, dice)
        moment = _moment(_varied(game, dice), facing, strategy, dice)
        if moment is None:
            continue
        own = replace(moment.hand, hero=moment.table.actor, live=True, title=game.name)
        arriving = np.prod([np.ones(1326), *chances_taken(strategy, own, moment.table.actor)], axis=0)
        if not arriving.any():
            continue
        mix = strategy.mix(moment)
        hand = drawn(arriving if stage.spec.natural else telling_hands(mix.chances, arriving, dice), dice)
        if (advice := chart_advice(moment, hand, game.chip)) is None:
            continue
        players = [
            each._replace(cards=combo_cards(hand) if at == own.hero else ())
            for at, each in enumerate(own.players)
        ]
        question = question_from(
            TableDecision(hand=replace(own, players=tuple(players)), chip=game.chip), advice
        )
        right = [each.action.move for each in question.options if each.verdict is Verdict.CORRECT]
        # Where smoothing the chart costs too much, the two would disagree: that is not asked.
        agreed = PlaybookStrategy(chip=game.chip).ruling(moment, hand).action.move in right
        if agreed and (len(right) == 1 or stage.spec.natural or tried >= CLEAR_TRIES):
            unit = stage.sources.unit().at(game.big_blind)
            return Choice(
                table=hand_picture(question.decision.hand, unit),
                options=tuple(choice_label(each.action, moment.table, unit) for each in question.options),
                moves=tuple(each.action.move for each in question.options),
                judge=partial(_judge, question, moment, strategy, arriving, unit),
                prompt=f"You are {own.seats[moment.table.actor].place}. What do you do?",
                topic=facing.label,
            )
    return None


def _varied(game: CashGame, dice: Dice) -> CashGame:
    setting = list(SETTINGS)[drawn(list(SETTINGS.values()), dice)]
    if setting is None or game.straddle or game.stack < SHORTEST * game.big_blind:
        return game
    stack, straddle = (amount * game.big_blind for amount in setting.value)
    return replace(
        game,
        stack=stack,
        straddle=straddle,
        open_size=min(game.open_size * (2 if straddle else 1), stack / 2),
    )


def _moment(game: CashGame, facing: Facing, strategy: PlaybookStrategy, dice: Dice) -> Moment | None:
    """None if the seats that were drawn cannot make this situation."""
    at = int(dice.integers(game.players))
    hero, before, after = game.seats[at], game.seats[:at], game.seats[at + 1 :]
    parts: dict[Seat, list[Action]] = {}

    def some(seats: tuple[Seat, ...], action: Action, count: int) -> list[Seat]:
        chosen = [seats[each] for each in sorted(dice.permutation(len(seats))[:count])]
        parts.update({seat: [action] for seat in chosen})
        return chosen

    def raised(seats: tuple[Seat, ...], total: float) -> bool:
        for seat in some(seats, Action(Move.RAISE, round_to_chip(total, game.chip)), 1):
            some(seats[seats.index(seat) + 1 :], CALL, drawn([0.55, 0.3, 0.15], dice))
        return bool(seats)

    limps = list(OPENS)[drawn(list(OPENS.values()), dice)]
    opened = limps * game.limp_size if limps else game.open_size
    own = strategy.playbook.sizes.open * game.limp_size
    if facing in (Facing.LIMPERS, Facing.LIMP_RAISED) and not some(
        before, CALL, 1 + drawn([0.4, 0.3, 0.2, 0.1], dice)
    ):
        return None
    if facing in (Facing.LIMP_RAISED, Facing.THREE_BET):
        parts[hero] = [CALL if facing is Facing.LIMP_RAISED else Action(Move.RAISE, own)]
    possible: dict[Facing, Callable[[], bool]] = {
        Facing.RAISE: lambda: raised(before, opened),
        Facing.LIMP_RAISED: lambda: raised(after, opened),
        Facing.THREE_BET: lambda: bool(
            some(after, Action(Move.RAISE, own * one_of([2.6, 3.0, 4.0], dice)), 1)
        ),
        Facing.COLD_THREE_BET: lambda: len(some(before, USUAL, 2)) == 2,
    }
    return staged(game, hero, parts) if possible.get(facing, lambda: True)() else None


def _judge(
    question: TableQuestion,
    moment: Moment,
    strategy: PlaybookStrategy,
    arriving: Floats,
    unit: Unit,
    chosen: int,
) -> tuple[Attempt, Feedback]:
    grade, hand, mix = (
        question.grade(question.options[chosen].action),
        question.decision.combo,
        strategy.mix(moment),
    )
    plays = np.array([mix.chance_of(each.action) for each in question.options])
    scene = _scene(question, moment, hand, plays[:, hand], unit)
    feedback = replace(
        preflop_feedback(scene, question.decision, chosen, grade.verdict, grade.loss),
        rule=rule_for(moment, hand, strategy).sentence,
        judge="The chart plays",
        details=(_JUDGE.format(case_text(moment)),),
        own_range=OwnRange(caption="The whole chart", strategy=plays, weights=arriving),
    )
    return replace(table_attempt(grade, source=Source.DRILL), kind=AttemptKind.PREFLOP), feedback


def _scene(question: TableQuestion, moment: Moment, hand: Combo, plays: Floats, unit: Unit) -> Scene:
    table, seats = moment.table, moment.hand.seats
    pool, others = ChartStrategy(shipped_charts(), Style.POOL, seats), set(table.left) - {table.actor}

    def opponent(player: int) -> Opponent:
        weights = range_after(pool, moment.hand, player).hands.weights * ~blocked_by(combo_cards(hand))
        return Opponent(weights=weights / weights.sum(), name=str(seats[player]))

    options = (
        Option(
            label=choice_label(each.action, table, unit),
            move=each.action.move,
            right=each.verdict is Verdict.CORRECT,
            amount=each.action.amount,
            ev=each.ev,
            margin=each.margin,
            frequency=float(often),
        )
        for each, often in zip(question.options, plays, strict=True)
    )
    return Scene(
        board=(),
        hand=hand,
        pot=table.pot,
        to_call=table.to_call(table.actor),
        behind=table.behind[table.actor],
        last_to_act=table.actor == max(table.left),
        opponents=tuple(map(opponent, sorted(others))),
        options=tuple(options),
        unit=unit,
    )
