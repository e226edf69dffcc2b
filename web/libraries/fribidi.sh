# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=fribidi_1.0.8.orig.tar.bz2
sha256=94c7b68d86ad2a9613b4dcffe7bbeb03523d63b5b37918bdf2e4ef34195c1e6c
copyleft=yes

make_library() {
  cd lib || return
  fill_template fribidi-config.h.in fribidi-config.h FRIBIDI_{VERSION=1.0.8,MAJOR_VERSION=1,MINOR_VERSION=0} \
    FRIBIDI_{MICRO_VERSION=8,INTERFACE_VERSION=4} SIZEOF_INT=4
  compile fribidi -DHAVE_{STDLIB_H,STRING_H,STRINGS_H,STRINGIZE} -DSTDC_HEADERS -- $(except char-sets *.c)
  install_headers . fribidi*.h
  cd ..
}
