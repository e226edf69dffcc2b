# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libdeflate_1.14.orig.tar.gz
sha256=89e7df898c37c3427b0f39aadcf733731321a278771d20fc553f92da8d4808ac

make_library() {
  compile deflate -O2 -- lib/*.c
  install_headers . libdeflate.h
}
