"""How often a plan sees each kind of flop. Importing it loads numba."""

from collections import Counter

from trainer.engine.playbook.trials import CardRoom
from trainer.pool.hero_plan import HeroPlan
from trainer.pool.layout import FOLDS, RAISES
from trainer.pool.plan_trials import Trial
from trainer.strategies.preflop.pots import PotType, pot_kind

MULTIWAY = "multiway"


def flop_shares(room: CardRoom, plan: HeroPlan, hands: int) -> dict[str, float]:
    """In percent of the flops on which it has chips to bet, against the first pool.

    The commonest come first.
    """

    def count(trial: Trial) -> Counter[str | None]:
        dealt = trial.dealt(plan)
        rows = zip(dealt.acts, dealt.played["acts"].tolist(), trial.heroes.tolist(), strict=True)
        return Counter(_kind(acts[:count].tolist(), hero, room.game.players) for acts, count, hero in rows)

    counts = sum(room.run("Counting flops", room.pools[0], hands, count, batch=2000), Counter[str | None]())
    seen = counts.total() - counts[None]
    return {kind: 100 * count / seen for kind, count in counts.most_common() if kind}


def _kind(acts: list[tuple[int, ...]], hero: int, players: int) -> str | None:
    """None if the hero has no turn after the flop."""
    if not any(street and player == hero for street, player, *_ in acts):
        return None
    before = [(player, choice) for street, player, choice, *_ in acts if not street]
    left = set(range(players)) - {player for player, choice in before if choice == FOLDS}
    if len(left) > 2:
        return MULTIWAY
    raisers = [player for player, choice in before if choice == RAISES]
    limpers = next(choice for _, choice in before if choice != FOLDS) != RAISES
    types = (
        PotType.LIMPED,
        PotType.OVER_LIMPER if limpers else PotType.SINGLE_RAISED,
        PotType.THREE_BET,
        PotType.FOUR_BET,
    )
    return pot_kind(types[min(len(raisers), 3)], raised=raisers[-1:] == [hero], last=hero == max(left))
