# shellcheck shell=bash
# Installs what is missing. Only Debian's packages need root; downloads go in the user's cache.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tandem
imgui=${IMGUI_DIR:-$cache/imgui-1.90.1}
md4c=${MD4C_DIR:-$cache/md4c-0.5.2}
window=${TANDEM_WINDOW:-ON}
cmake_options=(--log-level=WARNING --no-warn-unused-cli "-DIMGUI_DIR=$imgui" "-DMD4C_DIR=$md4c")

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

system_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" "$@" </dev/null >&2
}

can_install_packages() { have apt-get && { ((EUID == 0)) || have sudo; }; }

missing_packages() {
  local package
  for package in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || echo "$package"
  done
}

install_packages() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  if ! can_install_packages; then
    say "Without apt and root, going on in case these are here in another form: ${missing[*]}"
    return
  fi
  say "Installing ${missing[*]}"
  system_apt update
  system_apt install -y --no-remove --no-install-recommends "${missing[@]}" ||
    die "apt could not install these without removing other packages, or could not fetch them: ${missing[*]}"
}

debian_mirror() {
  # shellcheck disable=SC2016  # apt expands $(REPO_URI).
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | sed -n 1p
}

# unpack_from_trixie FOLDER deb|deb-src PACKAGE [SHA256]
# Unpacks a package of Debian 13, or the upstream source in it, leaving the system's own apt lists as they are.
unpack_from_trixie() (
  folder=$1 kind=$2 package=$3
  [[ -d $folder ]] && exit
  say "Fetching $package from Debian 13"
  if can_install_packages && [[ ! $(debian_mirror) ]]; then system_apt update; fi
  [[ $(debian_mirror) ]] || die "apt knows no Debian mirror. docs/install.md says how to use your own copy of $package."
  mkdir -p "$cache"
  work=$(mktemp -d "$cache/fetch.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
  mkdir -p lists/partial cache unpacked
  echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) trixie main" >trixie.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/trixie.list" -o Dir::Etc::SourceParts=- -o Acquire::Retries=3
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update >&2
  if [[ $kind == deb ]]; then
    "${apt[@]}" download "$package/trixie" >&2
    dpkg-deb --extract ./*.deb unpacked
  else
    "${apt[@]}" source --download-only "$package" >&2
    sha256sum --check --quiet <<<"$4  $(echo ./*.orig.tar.?z)"
    tar -xf ./*.orig.tar.?z -C unpacked --strip-components=1 --no-same-owner
  fi
  mv unpacked "$folder"
)

# Whether CMake finds all that it needs, however that was installed.
configures() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cmake -G Ninja -S . -B "$scratch" "${cmake_options[@]}" "-DTANDEM_WINDOW=$window" &>/dev/null
)

install_build_tools() {
  local packages=(g++ ccache cmake ninja-build libboost1.81-dev libcli11-dev libcsv-dev libeigen3-dev libexpat1-dev
    libfmt-dev libmd4c-dev libmd4c-html0-dev libmimalloc-dev libnlopt-dev libpugixml-dev libreadstat-dev libsqlite3-dev
    libsqlitecpp-dev libssl-dev libutf8proc-dev libxlsxwriter-dev libzip-dev nlohmann-json3-dev fonts-droid-fallback
    fonts-font-awesome fonts-inter fonts-symbola libboost-url1.81-dev)
  [[ $window == OFF ]] || packages+=(libgl-dev libglfw3-dev libopenal-dev)
  have rsvg-convert || install_packages librsvg2-bin fonts-liberation2
  have brotli || install_packages brotli
  have xz || install_packages xz-utils
  unpack_from_trixie "$imgui" deb-src imgui ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
  unpack_from_trixie "$md4c" deb-src md4c 55d0111d48fb11883aaee91465e642b8b640775a4d6993c2d0e7a8092758ef21
  [[ ! $(missing_packages "${packages[@]}") ]] || configures || install_packages "${packages[@]}"
}

install_node_packages() {
  have node || install_packages nodejs
  have npm || install_packages npm ca-certificates
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts >&2
}

install_test_libraries() { install_packages libgtest-dev libgmock-dev; }

install_test_tools() {
  install_test_libraries
  install_packages chromium firefox-esr webkit2gtk-driver libegl1 libgles2 libgl1-mesa-dri xauth xclip xdotool xvfb
  install_packages fish fonts-liberation2 fonts-noto-core gettext groff-base imagemagick python3 zsh lmodern \
    poppler-utils texlive-latex-base texlive-latex-recommended
  install_packages godot3-server lua5.4 # To run the code that stories are translated into.
  unpack_from_trixie "$cache/caddy-2.6" deb caddy # Installing it would start a web server.
  install_node_packages
}
