#!/bin/sh
# Runs the tests under Wine, with conda-forge's Windows Python and the ordinary Windows wheels.
#
#     packaging/try_windows.sh FOLDER [words for pytest]
#
# FOLDER is made once, and takes 3 GB. Needs micromamba, and Debian's wine, wine64 and
# binutils-mingw-w64-x86-64. With `-- WORDS` in place of pytest's, it runs that Python on them.
set -eu
mkdir -p "$1" && folder=$(realpath "$1") && shift
cd "$(dirname "$0")/.."
python=$folder/python packages=$folder/python/Lib/site-packages

if [ ! -e "$folder/made" ]; then
    micromamba create -y -q -p "$python" --platform win-64 -c conda-forge python=3.12 icu
    python3 -m pip install -q --target "$packages" --platform win_amd64 --python-version 3.12 \
        --only-binary :all: --no-compile --no-deps -r requirements/app.txt -r requirements/dev.txt tzdata
    rm "$python/DLLs/_wmi.pyd" # it hangs under Wine, and Python does without it
    echo 'import _winapi; del _winapi.CopyFile2' >"$packages/sitecustomize.py" # which Wine 8 lacks

    # Qt calls the ICU that Windows has built in. Wine has none, and conda's adds its version to each name.
    icu=$(basename "$python"/Library/bin/icuuc[0-9]*.dll .dll)
    {
        echo EXPORTS
        x86_64-w64-mingw32-objdump -p "$python/Library/bin/$icu.dll" |
            sed -n "s/^.*\] \([a-zA-Z0-9_]*\)_${icu#icuuc}\$/\1 = $icu.\1_${icu#icuuc}/p"
    } >"$folder/icuuc.def"
    x86_64-w64-mingw32-as -o "$folder/empty.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 -o "$packages/PySide6/icuuc.dll" "$folder/empty.o" "$folder/icuuc.def"
    cp "$python"/Library/bin/icu*[0-9].dll "$packages/PySide6"
    touch "$folder/made"
fi

export WINEPREFIX="$folder/wine" WINEDEBUG=-all WINEPATH="Z:$python/Library/bin" PYTHONPATH="Z:$PWD"
export WINEDLLOVERRIDES="ucrtbase,vcruntime140,vcruntime140_1,msvcp140=n,b;mscoree,mshtml="
# Offscreen, Qt draws in the first font that it finds, so it gets just the one that the tests have on Linux.
mkdir -p "$folder/fonts"
for font in Sans Sans-Bold; do cp "/usr/share/fonts/truetype/dejavu/DejaVu$font.ttf" "$folder/fonts"; done
export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR="Z:$folder/fonts" # Wine hands on no plain QT_ name
[ -e "$WINEPREFIX" ] || wine winecfg -v win10
if [ "${1-}" = -- ]; then shift; else set -- -m pytest "$@"; fi
wine "$python/python.exe" "$@" </dev/null 2>&1 | cat # Wine gives Python no console that is a file
