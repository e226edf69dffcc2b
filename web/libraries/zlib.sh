# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=zlib_1.2.13.dfsg.orig.tar.bz2
sha256=71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1

make_library() {
  compile z -O2 -DHAVE_UNISTD_H -- $(except '^gz' *.c)
  install_headers . zlib.h zconf.h
}
