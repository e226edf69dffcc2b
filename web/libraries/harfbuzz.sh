# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=harfbuzz_6.0.0+dfsg.orig.tar.xz
sha256=89266cb363e49b6aa999eda04ca25b0d234a69ad9304679631371f4697652368

make_library() {
  # This one unit has all that subsetting needs, and the shaper goes on its end.
  cat src/harfbuzz.cc src/harfbuzz-subset.cc | awk '!seen[$0]++' >src/all.cc
  compile harfbuzz -Oz -std=c++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_NO_MT \
    -DHB_NO_PRAGMA_GCC_DIAGNOSTIC -- src/all.cc
  install_headers . src/hb*.h
}
