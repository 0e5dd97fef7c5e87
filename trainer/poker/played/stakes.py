"""What a table plays for: its blinds, straddle, ante and rake."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.poker.played.hand import Forced, PlayedHand, Post, Seated
from trainer.poker.spot import Rake


@dataclass(frozen=True, slots=True, kw_only=True)
class Stakes:
    small_blind: float = 1.0
    big_blind: float = 2.0
    players: int = 9
    straddle: float = 0.0  # a third blind, whose player then acts last before the flop
    button_straddles: bool = False  # else the seat after the big blind does
    ante: float = 0.0  # from each player
    rake: Rake = field(default_factory=Rake)

    def __post_init__(self) -> None:
        if not 0 < self.small_blind <= self.big_blind:
            raise InputError(
                "the small blind must be above zero, and no more than the big blind", "small_blind"
            )
        if self.straddle and not self.straddle > self.big_blind:
            raise InputError("a straddle must be more than the big blind, or 0 for none", "straddle")
        if self.straddle and self.players < 3:
            raise InputError("a straddle needs three players or more", "straddle")
        if not self.ante >= 0:
            raise InputError("the ante must be zero or more", "ante")

    @property
    def posts(self) -> tuple[Post, ...]:
        small, big = (1, 0) if self.players == 2 else (0, 1)
        posts = (
            *(Post(player, Forced.ANTE, self.ante) for player in range(self.players)),
            Post(small, Forced.SMALL_BLIND, self.small_blind),
            Post(big, Forced.BIG_BLIND, self.big_blind),
            Post(self.players - 1 if self.button_straddles else 2, Forced.STRADDLE, self.straddle),
        )
        return tuple(post for post in posts if post.amount)

    def new_hand(self, players: Sequence[Seated]) -> PlayedHand:
        """A hand with no action and no id yet. The players are listed from the button's left."""
        if len(players) != self.players:
            raise InputError(f"these stakes are for {self.players} players, not {len(players)}", "players")
        return PlayedHand(
            id="",
            title=f"{money_text(self.small_blind)}/{money_text(self.big_blind)}",
            big_blind=self.big_blind,
            players=tuple(players),
            posts=self.posts,
            rake=self.rake,
        )
