# shellcheck shell=bash
# Provides Emscripten, which compiles the browser client. Debian 12's own is too old for C++20 ranges, so it comes
# from the first of: the PATH; conda-forge, if micromamba is here; Debian 13, whose package runs on 12's LLVM 19.

conda_emscripten=${cache:?}/emsdk
debian_emscripten=$cache/emscripten-trixie

install_emscripten() {
  if have emcmake || [[ -x $conda_emscripten/bin/emcmake ]]; then
    return
  elif have micromamba; then
    say "Fetching Emscripten from conda-forge"
    # Pinned, because conda-forge's 4.0.9 fails when it optimises.
    micromamba create -qy -p "$conda_emscripten" --override-channels -c conda-forge emscripten=3.1.58 >&2
  else
    can_install_packages || die "The browser client needs Emscripten. Put emcmake or micromamba on the PATH."
    install_packages clang-19 lld-19 llvm-19 python3
    have node || install_packages nodejs
    unpack_from_trixie "$debian_emscripten" deb emscripten
  fi
}

with_emscripten() {
  if have emcmake; then
    "$@"
  elif [[ -x $conda_emscripten/bin/emcmake ]]; then
    PATH=$conda_emscripten/bin:$PATH "$@"
  else
    # Debian 12's Binaryen is too old as well. These flags link without it, at the cost of a larger download.
    PATH=$debian_emscripten/usr/share/emscripten:$PATH EM_NODE_JS=$(command -v node) LDFLAGS='-O1 -sWASM_BIGINT' "$@"
  fi
}
