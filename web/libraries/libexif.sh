# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libexif_0.6.24.orig.tar.gz
sha256=d3fb7c47829ec4d2def39aa38f4c35a0891763448a05dbf216a329a12bf198f9
copyleft=yes

make_library() {
  define 'GETTEXT_PACKAGE="libexif"' >config.h
  echo '#include <stdint.h>' >libexif/_stdint.h
  compile exif -Oz -DNO_VERBOSE_TAG_STRINGS -DNO_VERBOSE_TAG_DATA -- libexif/*.c libexif/{apple,canon,fuji,olympus,pentax}/*.c
  install_headers libexif libexif/*.h
}
