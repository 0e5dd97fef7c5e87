"""How well a network explains some evidence, and which way to move it. Importing it loads numba."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Floats
from trainer.pool.evidence import Evidence
from trainer.pool.kernels.likelihood import explain
from trainer.pool.layout import FOLD_GATE, GATES, HAND, MERITS, SOFTNESS, STYLES
from trainer.pool.network import Network, blank_network, clear_fixed
from trainer.pool.tracing import deal_of

Places = NDArray[np.intp]
BLIND, KNOWN = 0, 1


def likelihoods(network: Network, evidence: Evidence) -> Floats:
    """[style, track, BLIND or KNOWN]: the chance of the actions, and of them with the cards seen."""
    leanings = np.zeros((STYLES, len(evidence.gates), HAND), np.float32)
    for later, gate, places in _gates(evidence):
        situations = evidence.situations[evidence.gates["step"][places]]
        for style in range(STYLES):
            leanings[style, places] = network.leanings(later, gate, network.hidden(later, situations, style))
    found = np.zeros((STYLES, len(evidence.tracks), 2))
    if len(evidence.tracks):
        explain(
            evidence.tracks, evidence.gates, leanings, deal_of(()), np.zeros((0, HAND), np.float32), found
        )
    return found


def gradient(network: Network, evidence: Evidence, styles: Places, weights: Floats) -> Network:
    """Of the weighted log likelihood, given a style and a weight for each track."""
    owners = np.repeat(np.arange(len(styles)), evidence.tracks["gates"])
    leanings, pulls = np.zeros((2, 1, len(owners), HAND), np.float32)
    passed = []
    for later, gate, places in _gates(evidence):
        situations = evidence.situations[evidence.gates["step"][places]]
        hidden = network.hidden(later, situations, styles[owners[places]])
        leanings[0, places] = network.leanings(later, gate, hidden)
        passed.append((later, gate, places, situations, hidden))
    explain(evidence.tracks, evidence.gates, leanings, deal_of(()), pulls[0], np.zeros((1, len(styles), 2)))
    pulls *= weights[owners, None].astype(np.float32)
    found = blank_network()
    for later, gate, places, situations, hidden in passed:
        pull = pulls[0, places]
        if gate == FOLD_GATE:
            squares = leanings[0, places, 1 : MERITS[later]] ** 2
            pull[:, 1 : MERITS[later]] *= -squares / (squares + SOFTNESS / 4)
            pull[:, MERITS[later] :] = 0
        found.second[later, gate] = pull.T @ hidden
        slack = np.maximum(1 - hidden * hidden, 0)
        situations[np.arange(len(places)), styles[owners[places]]] = 1
        found.first[later] += (pull @ network.second[later, gate] * slack * np.sqrt(slack)).T @ situations
    return clear_fixed(found)


def _gates(evidence: Evidence) -> Iterator[tuple[int, int, Places]]:
    keys = (evidence.gates["street"] > 0) * GATES + evidence.gates["gate"]
    for key in np.unique(keys).tolist():
        yield key // GATES, key % GATES, np.flatnonzero(keys == key)
