# shellcheck shell=bash disable=SC2154
# Emscripten, and the cache outside the checkout in which it and the libraries are kept. It needs scripts/setup.sh.

emscripten=$cache/emscripten-4.0.9
# The Binaryen that conda-forge pairs with this Emscripten cannot read what its Clang writes.
binaryen=$cache/binaryen-121

# shellcheck disable=SC2034 # For scripts/web.
web_packages=(dpkg-dev gperf python3 libglib2.0-dev-bin fonts-noto-core webp librsvg2-bin)

# Every object of the module must agree on these.
# shellcheck disable=SC2034 # For the scripts that source this one.
target_flags=(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffp-contract=off)

# install_tool FOLDER: the package and version are those in its name.
install_tool() {
  [[ ! -f $1/installed ]] || return 0
  command -v micromamba >/dev/null ||
    fail "Emscripten comes from conda-forge, through micromamba. Install micromamba, and run this again."
  local package=${1##*/}
  echo "Installing $package"
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${package/-/=}" >/dev/null
  touch "$1/installed"
}

install_toolchain() {
  install_tool "$emscripten"
  install_tool "$binaryen"
  export EM_BINARYEN_ROOT=$binaryen EMCC_CORES=$cores
  # Last on the path, since it brings a Clang and a Node of its own.
  PATH=$PATH:$emscripten/bin
}
