"""Sorts the players in some evidence into styles, as a fit goes. Importing it loads numba."""

import numpy as np

from trainer.poker.cards import Floats
from trainer.pool.evidence import Evidence
from trainer.pool.layout import FOLD_GATE, RAISE_GATE, STYLES
from trainer.pool.likelihood import Places
from trainer.pool.model import Belief

NIGHT = 200  # hands in a row, through which a player is taken to keep one style
# Where each of `PLAYER_STYLES` starts: how far its log odds before the flop lie from everyone's, of folding
# and else of raising.
_KINDS = np.array([[0.4, -0.9], [0.4, 0.6], [-0.6, -1.6], [-0.2, 0.4], [-1.3, 0.0]])
_DOUBT = 10  # the players that shares lean on, and the decisions that one player's rates lean on


class Sorting:
    """A belief about each player on each night. A player with no name is a stranger in every hand."""

    def __init__(self, evidence: Evidence, shares: Belief) -> None:
        tracks = evidence.tracks
        nights = tracks["name"] * (tracks["hand"].max() + 1) + tracks["hand"] // NIGHT
        keys = np.where(tracks["name"] < 0, -1 - np.arange(len(tracks)), nights)
        self._players = np.unique(keys, return_inverse=True)[1]
        places = np.stack([self._leaning(evidence, FOLD_GATE), self._leaning(evidence, RAISE_GATE)], axis=1)
        self._beliefs = np.eye(STYLES)[(np.square(places[:, None] - _KINDS) @ [1, 0.4]).argmin(axis=1)]
        self.shares = self._usual = shares

    def sort(self, tracks: Places, chances: Floats) -> None:
        """`chances[style, track]` are the likelihoods of those tracks."""
        players, logs = self._players[tracks], np.zeros_like(self._beliefs) + np.log(self.shares)
        np.add.at(logs, players, np.log(chances.T))
        beliefs = np.exp(logs - logs.max(axis=1, keepdims=True))
        self._beliefs = beliefs / beliefs.sum(axis=1, keepdims=True)
        count = len(np.unique(players))
        self.shares = (count * self._beliefs[players].mean(axis=0) + _DOUBT * self._usual) / (count + _DOUBT)

    def draw(self, tracks: Places, dice: np.random.Generator) -> Places:
        """A style for each track."""
        sums = self._beliefs[self._players[tracks]].cumsum(axis=1)[:, :-1]
        return (dice.random((len(tracks), 1)) > sums).sum(axis=1)

    def _leaning(self, evidence: Evidence, gate: int) -> Floats:
        gates, count = evidence.gates, self._players.max() + 1
        asked = (gates["street"] == 0) & (gates["gate"] == gate)
        owners, yes = np.repeat(self._players, evidence.tracks["gates"])[asked], gates["sign"][asked] > 0
        usual = (yes.sum() + 1) / (len(yes) + 2)
        said_yes = np.bincount(owners, yes, count) + _DOUBT * usual
        said_no = np.bincount(owners, ~yes, count) + _DOUBT * (1 - usual)
        return np.log(said_yes / said_no * (1 - usual) / usual)
