"""What a playbook loses heads-up to an opponent who plays equilibrium, in the library's live scenarios."""

from collections.abc import Iterator

import numpy as np

from trainer.engine.engine import Engine
from trainer.poker.actions import Player, Street
from trainer.poker.betting import Phase
from trainer.poker.cards import Floats, blocked_by, unblocked
from trainer.poker.situation import situation_at
from trainer.poker.spot import Spot
from trainer.poker.watch import Watch
from trainer.strategies.playbook.strategy import PlaybookStrategy

ACCURACY = 0.5


def street_losses(
    engine: Engine,
    spot: Spot,
    hero: Player,
    strategy: PlaybookStrategy,
    dice: np.random.Generator,
    watch: Watch,
) -> Floats:
    """On one line drawn as the two would play it: the loss on each street, in percent of the starting pot.

    Each of the hero's decisions adds the mean, over the hands that get there, of the best action's EV less
    that of the playbook's. The mean of the sum is what the playbook loses against the best play.
    """
    losses = np.zeros(len(Street))
    for street, loss in _walk(engine, spot, hero, strategy, dice, watch):
        losses[street - Street.FLOP] += 100 * loss / spot.pot
    return losses


def _walk(
    engine: Engine,
    spot: Spot,
    hero: Player,
    strategy: PlaybookStrategy,
    dice: np.random.Generator,
    watch: Watch,
) -> Iterator[tuple[Street, float]]:
    at, reach = (
        situation_at(spot),
        np.array([spot.range_of(player).without(spot.board).weights for player in Player]),
    )
    while at.phase in (Phase.ACT, Phase.DEAL) and at.behind(Player.OOP) + at.behind(Player.IP) > 0:
        if at.phase is Phase.DEAL:
            left = [reach * ~blocked_by([card]) * (card not in at.board) for card in range(52)]
            card = _drawn(np.array([one @ unblocked(other) for one, other in left]), dice)
            at, reach = at.play(card), left[card]
            continue
        decision = engine.decision(spot, at.line, accuracy=ACCURACY, watch=watch)
        share, chances = reach[at.player] * unblocked(reach[at.player.other]), decision.strategy
        if at.player is hero:
            mix = strategy.mix(at)
            chances = np.zeros_like(chances)
            chances[[at.actions.index(action) for action in mix.actions]] = mix.chances
            lost = decision.action_ev.max(axis=0) - (chances * decision.action_ev).sum(axis=0)
            yield at.street, float(lost @ share / share.sum())
        taken = _drawn(chances @ share, dice)
        reach[at.player] *= chances[taken]
        at = at.play(at.actions[taken])


def _drawn(weights: Floats, dice: np.random.Generator) -> int:
    weights = np.maximum(weights.astype(float), 0)
    return int(dice.choice(len(weights), p=weights / weights.sum()))
