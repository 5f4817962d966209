# shellcheck shell=bash
# Finds or installs Emscripten, which compiles the browser client. Debian 12's own is too old for C++20 ranges.

conda_emscripten=${cache:?}/emsdk

install_emscripten() {
  if have emcmake || [[ -x $conda_emscripten/bin/emcmake ]]; then return; fi
  have micromamba || return 0
  say "Fetching Emscripten from conda-forge"
  # Pinned, because conda-forge's 4.0.9 fails when it optimises.
  micromamba create -qy -p "$conda_emscripten" --override-channels -c conda-forge emscripten=3.1.58 >&2
}

with_emscripten() {
  if have emcmake; then "$@"; else PATH=$conda_emscripten/bin:$PATH "$@"; fi
}
