"""Chooses the one thought that best explains an answer, and sets out the feedback around it."""

from dataclasses import replace

from trainer.poker.actions import Move
from trainer.study.feedback import Feedback, OpposingRange, Option, RangeBar
from trainer.study.grading import MIXED, Verdict
from trainer.study.reasons import facing_a_bet, to_bet
from trainer.study.reasons.context import board_note
from trainer.study.reasons.figures import TRACE, HandFigures
from trainer.study.reasons.scene import Scene
from trainer.study.reasons.thought import BoardSign, Thought, times
from trainer.study.reasons.to_check import why_check
from trainer.wording.units import Unit

TELLING_TIES, MANY_TIES = 0.05, 0.15
TOO_CLOSE = 0.03  # between a chance and a price, for anybody to judge
HUGE = 1.6  # in pots: a bet that a beginner should neither make nor be asked about
HUGE_WARNING = (
    "Your huge size passes only against an opponent who expects it now and then. Do not make it a habit: "
    "it risks far too much for this pot."
)
OTHER_MOVES = 0.15  # how often a hand may make another kind of move, and still have one answer


def feedback_for(
    scene: Scene, chosen: int | None, verdict: Verdict | None, loss: float = 0.0, rule: str = ""
) -> Feedback:
    """`chosen` is an index of the scene's options. With None, it explains the best of them."""
    figures, option = HandFigures(scene), None if chosen is None else scene.options[chosen]
    thought = thought_for(figures, option)
    why = f"You have {figures.holding}. {thought.why}"
    if figures.ties >= MANY_TIES and " tie" not in why:
        why += f" You would split the pot {times(figures.ties)}."
    signs = thought.board & ~BoardSign.DRY if "draws" in why else thought.board
    return Feedback(
        verdict=verdict,
        cost=cost_text(scene.best, option, loss, scene.unit),
        thought=thought.headline,
        because=tuple(filter(None, (why, board_note(figures, signs), thought.plan))),
        rule=rule,
        ranges=opposing_ranges(figures),
        options=scene.options,
        chosen=chosen,
        board=scene.board,
        hand=scene.hand,
        unit=scene.unit,
    )


def cost_text(best: Option, chosen: Option | None, loss: float, unit: Unit) -> str:
    if chosen is None:
        return f"Best: {best.label}."
    if chosen is best:
        return "The best play."
    if chosen.right and (_is_played(chosen) or (chosen.ev or 0.0) >= (best.ev or 0.0)):
        return f"As good as the first choice, {best.label}."
    if chosen.right:
        return f"Close enough. A little better: {best.label}."
    return f"Costs {unit.text(loss)} on average. Better: {best.label}."


def thought_for(figures: HandFigures, chosen: Option | None) -> Thought:
    """It argues for the best play, or for the user's size of it if that is played too."""
    best = figures.scene.best
    if chosen and chosen.right and _is_huge(figures, chosen) and not _is_huge(figures, best):
        plain = thought_for(figures, None)
        return replace(plain, plan=f"{plain.plan} {HUGE_WARNING}".strip())
    if chosen and chosen.right and chosen.move is not best.move and (usual := _argue(figures, best, None)):
        also = f"Your {chosen.move!s} gives up so little here that it is not held against you."
        if _is_played(chosen):
            also = f"The solver sometimes {chosen.move!s}s too, for about the same result."
        return replace(usual, plan=f"{usual.plan} {also}".strip())
    if chosen and _is_played(chosen) and (own := _argue(figures, chosen, None)):
        return own
    wrong = chosen if chosen and not chosen.right else None
    return _argue(figures, best, wrong) or _argue(figures, best, None) or _by_the_numbers(figures, best)


def has_a_thought(scene: Scene) -> bool:
    """Whether one kind of move is the answer, and a simple idea explains it against every wrong one."""
    best, figures = scene.best, HandFigures(scene)
    if sum(each.frequency or 0.0 for each in scene.options if each.move is not best.move) > OTHER_MOVES:
        return False
    if _is_huge(figures, best):
        return False
    if scene.to_call and figures.on_river and abs(figures.showdown - figures.price) < TOO_CLOSE:
        return False
    tempting = (each for each in scene.options if each.aggressive and not each.right)
    return all(_argue(figures, best, wrong) for wrong in (None, *tempting))


def opposing_ranges(figures: HandFigures) -> tuple[OpposingRange, ...]:
    drawing = figures.live_draws
    found = []
    for opponent, weights in zip(figures.scene.opponents, figures.ranges, strict=True):
        better, worse = weights * figures.beating, weights * figures.beaten
        ties, drawn = (
            max(0.0, 1 - float(weights @ (figures.beaten | figures.beating))),
            float(weights @ drawing),
        )
        bars = [RangeBar("Beats you", float(better.sum()), figures.named(better))]
        bars += [RangeBar("Ties", ties)] * (ties >= TRACE)
        bars += [RangeBar("You beat", float(worse.sum()), figures.named(worse))]
        bars += [RangeBar("…with a draw", drawn, "to a straight or flush that beats you")] * (drawn >= TRACE)
        found.append(OpposingRange(opponent.name, tuple(bars), weights))
    return tuple(found)


def _is_huge(figures: HandFigures, option: Option) -> bool:
    scene = figures.scene
    return option.aggressive and figures.risk(option) - scene.to_call > HUGE * (scene.pot + scene.to_call)


def _is_played(option: Option) -> bool:
    return option.right and (option.frequency or 0.0) >= MIXED


def _argue(figures: HandFigures, right: Option, wrong: Option | None) -> Thought | None:
    tempting = wrong if wrong and wrong.aggressive else None
    if right.aggressive:
        return to_bet.why_this_size(figures, right, tempting) if tempting else to_bet.why_bet(figures, right)
    if right.move is Move.CHECK:
        return why_check(figures, tempting)
    if right.move is Move.CALL:
        return (
            facing_a_bet.why_not_raise(figures, tempting)
            if tempting
            else facing_a_bet.why_call(figures, bool(wrong))
        )
    thought = facing_a_bet.why_fold(figures)
    if thought and tempting and (fails := facing_a_bet.raise_fails(figures, tempting)):
        return Thought(thought.topic, thought.headline, f"{thought.why} {thought.plan}".strip(), fails)
    return thought


def _by_the_numbers(figures: HandFigures, best: Option) -> Thought:
    """Where no simple idea holds, it says so rather than invent one."""
    others = [each for each in figures.scene.options if each.move is not best.move]
    rival = max(others, key=lambda each: each.ev or 0.0, default=None)
    why = f"You are ahead {times(figures.ahead)}"
    why += f" and tied {times(figures.ties)}." if figures.ties >= TELLING_TIES else "."
    if rival:
        worth = (figures.money(each.ev or 0.0) for each in (best, rival))
        why += f" “{best.label}” is worth {next(worth)} on average, and “{rival.label}” {next(worth)}."
    return Thought("", "No simple rule decides this one: go by the numbers.", why)
