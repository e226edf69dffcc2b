# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=lcms2_2.14.orig.tar.gz
sha256=28474ea6f6591c4d4cee972123587001a4e6e353412a41b3e9e82219818d5740

make_library() {
  compile lcms2 -Iinclude -DCMS_NO_PTHREADS -DHAVE_GMTIME_R -- src/*.c
  install_headers . include/lcms2.h
}
