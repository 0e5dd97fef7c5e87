"""run.py, with stand-ins for venv and pip, which would need the network."""

import runpy
import shutil

import pytest


@pytest.fixture
def script(request, tmp_path):
    """The names of a copy of run.py, whose .venv is in the scratch folder."""
    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements/app.txt").write_text("whole==1\nhalf==1\n")
    return runpy.run_path(str(shutil.copy(request.config.rootpath / "run.py", tmp_path)))


def test_an_environment_whose_making_was_cut_off_is_made_again(script, monkeypatch):
    made = []

    def create(folder, **options):
        made.append(options["clear"])
        script["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        script["PYTHON"].touch()
        if len(made) == 1:
            raise KeyboardInterrupt

    monkeypatch.setattr("venv.create", create)
    with pytest.raises(KeyboardInterrupt):
        script["make_environment"]()
    script["make_environment"]()
    script["make_environment"]()
    assert made == [True, True]


def test_pip_does_not_find_a_package_that_it_left_half_unpacked(script, monkeypatch):
    packages, found = script["ENVIRONMENT"] / "lib/python3/site-packages", []
    for name in ("whole-1.dist-info/METADATA", "whole-1.dist-info/INSTALLER", "half-1.dist-info/METADATA"):
        (packages / name).parent.mkdir(parents=True, exist_ok=True)
        (packages / name).touch()
    monkeypatch.setattr("subprocess.call", lambda *_, **__: found.extend(packages.iterdir()))
    script["install"]("app")
    script["install"]("app")
    assert [path.name for path in found] == ["whole-1.dist-info"]


@pytest.mark.parametrize(
    ("system", "machine", "version", "reason"),
    [  # from the wheels that the pinned PySide6 and numba have
        ("darwin", "arm64", "14.0", ""),
        ("darwin", "arm64", "13.6.1", "macOS 14"),
        ("darwin", "x86_64", "15.1", "Intel Macs"),
        ("linux", "x86_64", "2.34", ""),
        ("linux", "x86_64", "2.31", "glibc 2.34"),
        ("linux", "aarch64", "2.36", "glibc 2.39"),
        ("linux", "x86_64", "", "another C library"),
        ("linux", "armv7l", "2.40", "64-bit"),
        ("win32", "AMD64", "", ""),
    ],
)
def test_a_computer_that_has_no_wheels_is_told_why(script, monkeypatch, system, machine, version, reason):
    with monkeypatch.context() as patch:
        patch.setattr("sysconfig.get_config_var", lambda _: None)
        patch.setattr("sys.platform", system)
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr("platform.mac_ver", lambda: (version,))
        patch.setattr("platform.libc_ver", lambda: ("glibc" * bool(version), version))
        said = script["obstacle"]()
    assert reason in said
    assert bool(said) == bool(reason)
