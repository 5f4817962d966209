# shellcheck shell=bash
# Configures and builds the programs in build/, and the browser client in build/web-build/.

# shellcheck source=scripts/lib/install.sh
source scripts/lib/install.sh
# shellcheck source=scripts/lib/emscripten.sh
source scripts/lib/emscripten.sh

export CMAKE_GENERATOR=Ninja
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# configure_native ON|OFF: whether to include the tests. Switching recompiles nothing.
configure_native() { cmake "${cmake_options[@]}" -B build "-DTANDEM_TESTS=$1" "-DTANDEM_WINDOW=$window" >&2; }

configure_web() {
  install_node_packages
  EM_PKG_CONFIG_PATH=${PKG_CONFIG_PATH:-} with_emscripten emcmake cmake "${cmake_options[@]}" -B build/web-build >&2
}

# Puts the browser client where the server looks for it, each file beside its compressed twins.
build_web() {
  configure_web
  with_emscripten cmake --build build/web-build --target tandem-window >&2
  local site=build/share/tandem/web
  rm -rf "$site"
  cp -r build/web-build/web "$site"
  gzip --recursive --keep --force --no-name "$site"
  brotli --quality=10 "$site"/{client.wasm,client.js,page.js}
}

# configure_sanitized address|thread: in build/address or build/thread, without the window.
configure_sanitized() {
  window=OFF install_build_tools
  install_test_libraries
  install_packages clang-22 libclang-rt-22-dev llvm-22
  cmake "${cmake_options[@]}" -B "build/$1" -DCMAKE_CXX_COMPILER=clang++-22 "-DTANDEM_SANITIZE=$1" \
    -DTANDEM_WINDOW=OFF -DTANDEM_TESTS=ON >&2
  export UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
}
