# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=pixman_0.42.2.orig.tar.gz
sha256=ea1480efada2fd948bc75366f7c349e1c96d3297d09a3fe62626e38e234a625e
patches=none
notice=COPYING

make_library() {
  cd pixman || return
  compile pixman -O2 -DPACKAGE=pixman -DPIXMAN_NO_TLS -DHAVE_BUILTIN_CLZ -- \
    $(except '-(arm-.*|mips-.*|mmx|sse2|ssse3|vmx|region)\.c' *.c)
  install_headers . pixman.h pixman-version.h
  cd ..
}
