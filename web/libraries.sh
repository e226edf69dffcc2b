# shellcheck shell=bash disable=SC2034,SC2154
# Builds the libraries from Debian 12's sources, whose versions are those of the native program. It needs toolchain.sh.
#
# A recipe is a file in libraries/, named after its source package. It states:
#   tarball, sha256   the upstream release. Debian's patches, which its security fixes add to, go on top
#   patches           `none` to leave those out
#   needs             the recipes whose headers it reads
#   copyleft          `yes` if its source must be shipped with the module
#   make_library      which runs in the unpacked source

recipes=$root/web/libraries
prefix=$cache/libraries

# apt_sources COMMAND...: apt-get with an index of its own, since few systems list source packages.
apt_sources() {
  apt-get -qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o "Dir::Etc::SourceParts=$cache/apt/parts" \
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o "APT::Sandbox::User=$(id -un)" "$@"
}

index_sources() {
  [[ -z $(find "$cache/apt/indexed" -mmin -60 2>/dev/null) ]] || return 0
  mkdir -p "$cache"/apt/{parts,lists/partial}
  # shellcheck disable=SC2016 # The fields are apt's.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Codename: bookworm' |
    sort -u >"$cache/apt/sources.list"
  [[ -s $cache/apt/sources.list ]] || fail "The libraries' sources are Debian 12's, which apt does not list here."
  apt_sources update
  touch "$cache/apt/indexed"
}

# fetch_source NAME
fetch_source() {
  local folder=$cache/sources/$1 only=--download-only
  [[ $patches != none ]] || only=--tar-only
  if [[ ! -f $folder/$tarball ]]; then
    index_sources
    rm -rf "$folder" "$folder.part"
    mkdir -p "$folder.part"
    (cd "$folder.part" && apt_sources source "$only" --only-source "$1" >/dev/null)
    mv "$folder.part" "$folder"
  fi
  sha256sum --check --status <<<"$sha256  $folder/$tarball" || fail "$folder/$tarball is not the pinned source."
}

# unpack_source NAME FOLDER
unpack_source() {
  rm -rf "$2"
  mkdir -p "${2%/*}"
  if [[ $patches == none ]]; then
    mkdir "$2"
    tar -xf "$cache/sources/$1/$tarball" -C "$2" --strip-components=1
  else
    dpkg-source --no-check --no-copy --extract "$cache/sources/$1"/*.dsc "$2"
  fi
}

# compile ARCHIVE FLAG... -- SOURCE...: for size, unless a flag says otherwise.
compile() {
  local archive=$prefix/lib/lib$1.a flags
  # Clang is called directly, since emcc takes longer to start than most of these files take to compile.
  read -ra flags < <(emcc "${target_flags[@]}" --cflags)
  flags+=(-Os -w -DNDEBUG -fno-strict-aliasing -fvisibility=hidden -Wno-error=incompatible-function-pointer-types -I.)
  while shift && [[ $1 != -- ]]; do flags+=("$1"); done
  shift
  printf '%s\n' "$@" |
    xargs -P "$cores" -I {} ccache "$emscripten/bin/clang" "${flags[@]}" -I"$prefix/include" -c {} -o {}.o
  rm -f "$archive"
  "$emscripten/bin/llvm-ar" qcs "$archive" "${@/%/.o}"
}

# install_headers FOLDER FILE...
install_headers() { install -D --compare --mode=644 --target-directory="$prefix/include/$1" "${@:2}"; }

# define NAME[=VALUE]...: the lines of a configuration header.
define() {
  local setting
  for setting; do
    [[ $setting == *=* ]] || setting+='=1'
    echo "#define ${setting/=/ }"
  done
}

# fill_template TEMPLATE RESULT NAME=VALUE...: as CMake does.
fill_template() {
  local settings=("${@:3}")
  echo "configure_file($1 $2)" >fill.cmake
  cmake "${settings[@]/#/-D}" -P fill.cmake
}

# except PATTERN FILE...
except() { printf '%s\n' "${@:2}" | grep -vE -e "$1"; }

read_recipe() {
  patches=debian needs=() copyleft=no
  # shellcheck source=/dev/null
  source "$recipes/$1.sh"
}

# build_library NAME: and those it needs, unless the cache has them from the same recipes.
build_library() (
  read_recipe "$1"
  for needed in "${needs[@]}"; do build_library "$needed"; done
  mkdir -p "$prefix"/{include,lib,keys,notices}
  fetch_source "$1"
  key=$({ echo "${emscripten##*/} ${target_flags[*]}" && declare -f compile && cd "$prefix/keys" &&
    cat "$recipes/$1.sh" "${needs[@]}"; } | sha256sum)
  [[ ! -f $prefix/keys/$1 || $(<"$prefix/keys/$1") != "$key" ]] || return 0

  echo "Building $1"
  work=$cache/work/$1
  rm -f "$prefix/keys/$1"
  unpack_source "$1" "$work" >/dev/null 2>&1 || fail "The source of $1 could not be unpacked."
  cd "$work" || exit
  export CCACHE_BASEDIR=$cache
  make_library
  cp "${notice:-debian/copyright}" "$prefix/notices/$1.txt"
  echo "$key" >"$prefix/keys/$1"
  rm -rf "$work"
)

library_names() { basename --suffix=.sh "$recipes"/*.sh; }

build_libraries() {
  local name
  for name in $(library_names); do build_library "$name"; done
}
