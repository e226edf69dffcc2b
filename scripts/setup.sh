# shellcheck shell=bash
# What scripts/run, scripts/test and .ci/run share: the packages, how to install them, and how to build.

root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
# Downloads and compiled objects outlive the checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mazebook
export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=true CCACHE_SLOPPINESS=pch_defines,time_macros

program_packages=(
  g++ ccache cmake ninja-build pkg-config
  libcairo2-dev libpango1.0-dev libqpdf-dev librsvg2-dev libgdk-pixbuf-2.0-dev libdeflate-dev zlib1g-dev
  libjpeg-dev libpng-dev libwebp-dev libexif-dev liblcms2-dev libxml2-dev
  libfmt-dev libtbb-dev libcpp-httplib-dev nlohmann-json3-dev libcli11-dev libcsv-dev libzip-dev libzint-dev
  fonts-sil-andika fonts-vollkorn fonts-lato fonts-dejavu-core poppler-utils
  fonts-cherrybomb fonts-league-spartan fonts-bebas-neue fonts-droid-fallback scribus-data wamerican wbritish-small
)

# shellcheck disable=SC2034 # For the scripts that source this one.
test_packages=(
  fonts-inter-variable fonts-noto-cjk catch2 qpdf mupdf-tools ghostscript imagemagick python3-jsonschema
  chromium firefox-esr zbar-tools librsvg2-bin
)
# The pictures come from npm. Any Node will do, and Debian's npm cannot be installed beside some builds of it.
command -v node >/dev/null || program_packages+=(nodejs)
command -v npm >/dev/null || program_packages+=(npm)

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@" </dev/null; }

# install_packages PACKAGE...: installs those that are missing. Without apt, the build finds out what is there.
install_packages() {
  has_apt || return 0
  local installed package missing=()
  installed=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "Some packages are missing, and there is no sudo. As root, run:" "  apt-get install ${missing[*]}"
  echo "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that we need.
  apt_get update || true
  apt_get install --yes --no-install-recommends "${missing[@]}" >/dev/null ||
    fail "The packages could not be installed. As root, run:" "  apt-get install ${missing[*]}"
}

install_node_modules() {
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    (cd "$root" && npm ci --no-audit --no-fund --no-update-notifier --prefer-offline)
}

# take_turn: waits for any other set-up of this checkout, and holds the lock until the calling shell ends.
take_turn() {
  [[ ! -e $root/build || -w $root/build ]] ||
    fail "$root/build belongs to another user. Remove it, or run this as that user (through sudo, if it is root's)."
  command -v flock >/dev/null || return 0
  exec 9<"$root/scripts"
  flock --nonblock 9 || { echo "Waiting for another build in $root" && flock 9; }
}

# A build folder that was moved or copied with its checkout still points to the old one.
is_configured() {
  [[ -f $root/build/build.ninja ]] && grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build/CMakeCache.txt"
}

# configure [CMAKE_OPTION...]: prepares the release build.
configure() {
  has_apt || printf '%s\n' "There is no apt here, so nothing is installed for you. By Debian's names, mazebook needs:" \
    "  ${program_packages[*]}"
  is_configured || set -- --fresh "$@"
  cmake -S "$root" --preset release --log-level=WARNING "$@" >/dev/null ||
    fail "The build could not be configured. See $root/docs/install.md."
}

# build TARGET...: makes the release build, and is silent when there is nothing to do.
build() {
  ninja -C "$root/build" -j "$cores" "$@" </dev/null |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; }
}
