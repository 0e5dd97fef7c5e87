"""The command's answers beside those of an independent solver, by the check that lies beside them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("kind", ["toy", "river", "turn", "bench-turn", "bench-flop"])
def test_the_independent_solver_agrees(shared, kind):
    spots = sorted(shared.glob(f"reference/{kind}-*.toml"))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [sys.executable, shared / "reference" / "compare.py", *spots]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PATH": path}, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{len(spots)} of {len(spots)} spots agree" in done.stdout
