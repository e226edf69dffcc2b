# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libcsv_3.0.3+dfsg.orig.tar.gz
sha256=06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef
copyleft=yes

make_library() {
  compile csv -- libcsv.c
  install_headers . csv.h
}
