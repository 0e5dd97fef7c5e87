"""Why real players call for another play than theory does."""

from trainer.poker.actions import Move
from trainer.study.reasons.figures import HandFigures
from trainer.study.reasons.scene import Scene
from trainer.wording.actions import percent

TELLING = 0.07  # between the two opponents, in a share of their hands


def contrast(theory: Scene, real: Scene) -> str:
    """It names a difference between the two opponents only if that pulls the way of the answer."""
    usual, better = theory.best.move, real.best.move
    opening = f"Theory {usual!s}s here. Against these players, {better!s}"
    perfect, ordinary = HandFigures(theory), HandFigures(real)
    bluffing = max(usual, better) >= Move.BET and ordinary.ahead < 0.4
    lean = 1 if _boldness(better) > _boldness(usual) else -1
    if bluffing and (folds := _folds(perfect, ordinary)) and lean * (folds[1] - folds[0]) >= TELLING:
        return (
            f"{opening}: they fold {percent(folds[1])} of the time, where a perfect "
            f"player folds {percent(folds[0])}."
        )
    if lean * (ordinary.ahead - perfect.ahead) >= TELLING:
        ahead = percent(ordinary.ahead), percent(perfect.ahead)
        return (
            f"{opening}: you beat {ahead[0]} of the hands that they play this way, and "
            f"{ahead[1]} of a perfect player's."
        )
    if not bluffing and lean > 0 and (folds := _folds(perfect, ordinary)) and folds[0] - folds[1] >= TELLING:
        return (
            f"{opening}: they go on {percent(1 - folds[1])} of the time, and a perfect "
            f"player {percent(1 - folds[0])}."
        )
    bets = perfect.bets_if_checked_to, ordinary.bets_if_checked_to
    if better is Move.BET and bets[0] is not None and bets[1] is not None and bets[0] - bets[1] >= TELLING:
        return (
            f"{opening}: if you check they bet {percent(bets[1])} of the time, and a "
            f"perfect player {percent(bets[0])}."
        )
    return f"{opening}."


def _boldness(move: Move) -> int:
    return {Move.FOLD: 0, Move.CHECK: 1, Move.CALL: 1}.get(move, 2)


def _folds(perfect: HandFigures, ordinary: HandFigures) -> tuple[float, float] | None:
    """Against the size that one of them would choose, and the other's nearest."""
    chosen = next((each.scene.best for each in (ordinary, perfect) if each.scene.best.aggressive), None)
    if chosen is None:
        return None
    first, second = (
        each.reply(min(each.scene.options, key=lambda option: abs(option.amount - chosen.amount)))
        for each in (perfect, ordinary)
    )
    return (first.folds, second.folds) if first and second else None
