"""The compiled kernels, and the folder that keeps them. Whatever compiles does so in a fresh process."""

import json
import os
import platform
import subprocess
import sys

import pytest

from trainer.solver.compiling import has_half_floats

SOLVE = """
import json, numba.core.event
from tests.solver.spots import small_turn
from trainer.solver import compiling
ready = compiling.is_compiled()
with numba.core.event.install_recorder("numba:compile") as compiled:
    from trainer.solver.solve import solve
    report = solve(small_turn(oop="22+,A2+,K9+", ip="22+,K2+,A2+"), 0.5).report
print(json.dumps(dict(
    ready=ready, compiled=len(compiled.buffer), half=compiling.has_half_floats(), ev=report.ev[0],
    exploitability=report.exploitability,
)))
"""

SIXTEEN_LANES = """
import pytest
from trainer.kernel_cache import target
target.has_sixteen_lanes = lambda: True
from tests.solver.naive import Naive
from tests.solver.spots import small_turn
from tests.solver.test_against_naive import RAKE, TURN_LOCKS
from trainer.poker.actions import Player
from trainer.solver.game import Game
from trainer.solver.kernels.wide import WIDTH
from trainer.solver.solve import converge
from trainer.solver.watch import Watch

assert WIDTH == 16
for half, extra in ((True, ""), (False, ""), (True, TURN_LOCKS)):
    spot = small_turn("Js 8s 4s 3s", top=RAKE, extra=extra)
    with Game(spot, half=half) as game:
        converge(game, 0.3, Watch())
        naive = Naive(spot, game.average_strategy)
        assert game.iterations < 300
        assert game.measure().best == pytest.approx([naive.value(me, True) for me in Player], abs=1e-2)
        assert game.value(Player.IP) == pytest.approx(naive.value(1, False), abs=1e-2)
"""

FOR_ARM = """
import re
from llvmlite import binding
from tests.solver.spots import small_turn
from trainer.solver.game import Game
from trainer.solver.kernels import hands, stages

with Game(small_turn(), half=True) as game:
    game.step()
    game.read()
binding.initialize_all_targets()
binding.initialize_all_asmprinters()
machine = binding.Target.from_triple("aarch64-unknown-linux-gnu").create_target_machine(opt=1)
for kernel in (stages.play, hands.list_hands, hands.rank_hands, hands.count_wins):
    (text,) = kernel.inspect_llvm().values()
    # Compiling for x86 has already lowered numba's own reference counting in this text: make it a call.
    text = text.replace("llvm.x86.atomic.sub.cc", "count_reference").replace(" immarg", "")
    assert "llvm.x86" not in text
    module = binding.parse_assembly(re.sub("target (triple|datalayout) = .*", "", text))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    print(machine.emit_assembly(module))
"""


def run(request, code, **environment):
    command, folder = [sys.executable, "-c", code], request.config.rootpath
    return subprocess.check_output(command, env=os.environ | environment, cwd=folder, text=True)


def launch(request, **environment):
    return json.loads(run(request, SOLVE, **environment))


def test_a_plain_processor_solves_alike_and_a_second_launch_compiles_nothing(request, tmp_path):
    plain = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    first, second, native = launch(request, **plain), launch(request, **plain), launch(request)
    assert (first["ready"], first["compiled"] > 0) == (False, True)
    assert second == first | {"ready": True, "compiled": 0}
    assert first["exploitability"] <= 0.5
    assert not first["half"] or platform.machine() in ("arm64", "aarch64")
    # Each EV is within twice its exploitability of the game's value, in a pot of 100.
    assert first["ev"] == pytest.approx(native["ev"], abs=2)
    assert launch(request)["compiled"] == 0


def test_sixteen_lanes_solve_alike_and_are_measured_truly(request, tmp_path):
    """Where registers are narrower, LLVM splits the vectors."""
    run(request, SIXTEEN_LANES, NUMBA_CACHE_DIR=str(tmp_path))


@pytest.mark.skipif(not has_half_floats(), reason="needs the half-precision kernels")
def test_the_kernels_compile_for_arm(request, tmp_path):
    """Their LLVM code, half floats and vectors and all, becomes AArch64 assembly."""
    assembly = run(request, FOR_ARM, NUMBA_CACHE_DIR=str(tmp_path))
    assert "fcvtl" in assembly  # widens half floats
    assert "fmla" in assembly
