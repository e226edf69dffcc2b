# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libjpeg-turbo_2.1.5.orig.tar.gz
sha256=254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c

make_library() {
  local settings=(JPEG_LIB_VERSION=62 VERSION=2.1.5 LIBJPEG_TURBO_VERSION_NUMBER=2001005 BITS_IN_JSAMPLE=8 SIZE_T=4
    C_ARITH_CODING_SUPPORTED=1 D_ARITH_CODING_SUPPORTED=1 MEM_SRCDST_SUPPORTED=1 HAVE_BUILTIN_CTZL=1 INLINE=inline
    CMAKE_PROJECT_NAME=libjpeg-turbo COPYRIGHT_YEAR=1991-2023) header
  for header in jconfig jconfigint jversion; do fill_template $header.h.in $header.h "${settings[@]}"; done
  # The files left out are programs, or parts that other files include.
  compile jpeg -O2 -- $(except 'ext\.c|565|jstdhuff|jpegtran|jcstest' j*.c)
  install_headers . jconfig.h jerror.h jmorecfg.h jpeglib.h
}
