"""The files that keep compiled kernels, and what the compiler's target can do."""

import os
import platform
import sys

import pytest
from llvmlite import binding

from trainer.kernel_cache import groups, target
from trainer.kernel_cache.groups import KernelGroup
from trainer.kernel_cache.jit import cached


@pytest.fixture
def group(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "kernels"))
    return KernelGroup("test", ("paths.py",))


def double(number):
    return 2 * number


def compiles(group, number=21):
    """Whether a new copy of the kernel, as a new launch would make, has to be compiled."""
    kernel = cached(group)(double)
    assert kernel(number) == 2 * number
    return bool(kernel.stats.cache_misses)


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:600] + bytes(200) + whole[800:],
    ],
)
def test_a_damaged_file_is_compiled_again_once(group, damage):
    assert [compiles(group), compiles(group)] == [True, False]
    (file,) = group.folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [compiles(group), compiles(group)] == [True, False]


def test_each_signature_has_a_file_of_its_own(group):
    assert [compiles(group, number) for number in (1, 1.5, 1, 1.5)] == [True, True, False, False]


def test_kernels_run_with_nowhere_to_keep_them(group, tmp_path):
    (tmp_path / "kernels").write_text("a file, where the folder should be")
    assert compiles(group)
    group.note_compiled()
    assert not group.is_compiled()


def test_a_folder_follows_its_own_sources_and_not_where_they_lie(tmp_path, monkeypatch):
    def folder(place, own, other):
        (tmp_path / place / "kernel_cache").mkdir(parents=True)
        for name, text in {"kernel_cache/jit.py": "", "own.py": own, "other.py": other}.items():
            (tmp_path / place / name).write_text(text)
        monkeypatch.setattr(groups, "_PACKAGE", tmp_path / place)
        return KernelGroup("test", ("own.py",)).folder

    assert folder("a", "1", "1") == folder("b", "1", "2") != folder("c", "2", "1")
    with pytest.raises(FileNotFoundError):
        KernelGroup("test", ("renamed.py",)).is_compiled()


def test_a_new_build_of_the_frozen_app_does_not_count_as_compiled(tmp_path, monkeypatch):
    program, folders = tmp_path / "bluffcatcher", []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    for build in ("first", "first", "second"):
        program.write_text(build)
        folders.append(KernelGroup("test", ("inside_the_program.py",)).folder)
    assert folders[0] == folders[1] != folders[2]


def test_only_kernels_that_are_long_out_of_use_are_deleted(group, tmp_path):
    own, (unused, used, foreign) = group.folder.parent, (tmp_path / "kernels" / (n * 16) for n in "123")
    for folder in (own, unused, used, foreign):
        for part in (folder / "ready", folder / ("other_1" if folder is foreign else "kernels_1")):
            part.mkdir(parents=True)
            os.utime(part, (0, 0))
    (used / "ready").touch()
    group.note_compiled()
    assert set(own.parent.iterdir()) == {own, used, foreign}


# Source: F16C came with Ivy Bridge and needs AVX; every AArch64 processor converts half floats.
@pytest.mark.parametrize(
    ("machine", "processor", "expected"),
    [
        ("arm64", ("x86_64-apple-darwin", "westmere", ""), False),
        ("x86_64", ("x86_64-unknown-linux-gnu", "haswell", ""), True),
        ("x86_64", ("x86_64-unknown-linux-gnu", "generic", "+f16c,-avx"), False),
        ("AMD64", ("aarch64-pc-windows-msvc", "generic", ""), True),
    ],
)
def test_half_precision_follows_the_target_and_not_the_machine(monkeypatch, machine, processor, expected):
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(target, "processor", lambda: processor)
    assert target.has_half_floats.__wrapped__() is expected
