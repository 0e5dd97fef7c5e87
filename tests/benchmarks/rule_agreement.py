"""How often the rule of thumb names the solver's pattern, over the shipped library.

    python tests/benchmarks/rule_agreement.py [--write]

Prints two Markdown tables. With --write, it also puts them in place of those in docs/explore.md.
"""

import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from trainer.analysis.advantage.patterns import Pattern
from trainer.engine.flop_survey import solved_flops
from trainer.solver.watch import Watch
from trainer.store.library import Library
from trainer.study.explore.flop_map import agreement

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "explore.md"


def markdown(head, rows):
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in (head, ["---"] * len(head), *rows))


def agreement_table(by_scenario):
    rows = []
    for name, flops in by_scenario.items():
        if found := agreement(flops):
            shares = found.pattern, found.frequency, found.size
            rows.append((name, found.flops, *(f"{share:.0%}" for share in shares)))
    return markdown(("Scenario", "Flops", "Same pattern", "Same on how often", "Same on how large"), rows)


def pattern_table(flops):
    weights, total = Counter(), sum(flop.weight for flop in flops)
    for flop in flops:
        weights[flop.verdict.advantage.pattern, flop.verdict.betting.pattern] += flop.weight / total
    rows = [(rule.label, *(f"{weights[rule, solver]:.0%}" for solver in Pattern)) for rule in Pattern]
    return markdown(("Rule (down), solver (across)", *(pattern.label for pattern in Pattern)), rows)


def tables(library):
    solved = {each.id: list(solved_flops(library, each, Watch())) for each in library.scenarios}
    everything = [flop for flops in solved.values() for flop in flops]
    return f"{agreement_table(solved | {'All': everything})}\n{pattern_table(everything)}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as no_packs:
        text = tables(Library(Path(no_packs)))
    print(text, end="")
    if "--write" in sys.argv:
        manual = MANUAL.read_text("utf-8")
        MANUAL.write_text(re.sub(r"\| Scenario \|.*\n(\|.*\n)+\n(\|.*\n)+", text, manual), "utf-8")
