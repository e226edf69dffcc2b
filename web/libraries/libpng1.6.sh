# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libpng1.6_1.6.39.orig.tar.gz
sha256=a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441
needs=(zlib)

make_library() {
  cp scripts/pnglibconf.h.prebuilt pnglibconf.h
  compile png -O2 -- $(except pngtest png*.c)
  install_headers . png.h pngconf.h pnglibconf.h
}
