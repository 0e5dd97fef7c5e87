#!/bin/sh
# Runs tests on 64-bit ARM under qemu, with Debian's Python and the ordinary wheels, but no Qt.
#
#     packaging/try_arm.sh FOLDER tests/solver/test_against_naive.py
#
# FOLDER is made once. Needs Debian 12, and its qemu-user-static. The system's own packages are left alone.
set -eu
mkdir -p "$1" && folder=$(realpath "$1") && shift
cd "$(dirname "$0")/.."

if [ ! -e "$folder/made" ]; then
    mkdir -p "$folder/lists/partial" "$folder/archives/partial" && : >"$folder/status"
    apt="apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::Cache=$folder
        -o Dir::Cache::Archives=$folder/archives -o Dir::State::Lists=$folder/lists
        -o Dir::State::Status=$folder/status"
    $apt update
    $apt install -y --download-only --no-install-recommends python3.11 libstdc++6 libgomp1
    for package in "$folder"/archives/*.deb; do dpkg-deb -x "$package" "$folder/root"; done
    grep -hvE 'pyside|shiboken|qt|ruff|mypy|librt|ast-serialize|grimp' requirements/*.txt |
        sed 's/^phevaluator.*/phevaluator/' >"$folder/pins.txt" # its newest has no wheel for ARM
    python3 -m pip install -q --target "$folder/packages" --python-version 3.11 --only-binary :all: --no-deps \
        --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 -r "$folder/pins.txt"
    touch "$folder/made"
fi

export PYTHONPATH="$PWD:$folder/packages" NUMBA_CACHE_DIR="$folder/kernels"
qemu-aarch64-static -L "$folder/root" -cpu neoverse-n1 "$folder/root/usr/bin/python3.11" -m pytest "$@"
