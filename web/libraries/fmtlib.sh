# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=fmtlib_9.1.0+ds1.orig.tar.gz
sha256=84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583

make_library() {
  compile fmt -std=c++20 -Iinclude -- src/format.cc
  install_headers fmt include/fmt/*.h
}
