# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=fontconfig_2.14.1.orig.tar.xz
sha256=298e883f6e11d2c5e6d53c8a8394de58d563902cfab934e6be12fb5a5f361ef0
needs=(freetype libxml2)

make_library() {
  define _GNU_SOURCE FC_NO_MT ENABLE_LIBXML2 FLEXIBLE_ARRAY_MEMBER= SIZEOF_VOID_P=4 ALIGNOF_VOID_P=4 ALIGNOF_DOUBLE=8 \
    FC_GPERF_SIZE_T=size_t HAVE_{DIRENT,FCNTL,STDINT,UNISTD}_H HAVE_{MKSTEMP,MKOSTEMP,RANDOM,READLINK,LSTAT} \
    HAVE_FT_{GET_BDF_PROPERTY,GET_PS_FONT_INFO,HAS_PS_GLYPH_NAMES,GET_X11_FONT_FORMAT,DONE_MM_VAR} \
    {CONFIGDIR,FC_CACHEDIR,FC_TEMPLATEDIR,FONTCONFIG_PATH}='"/nonexistent"' {FC_DEFAULT_FONTS,FC_FONTPATH}='""' >config.h
  touch src/fc{,ft}alias{,tail}.h
  echo '#include <stdint.h>' >src/fcstdint.h
  "$emscripten/bin/clang" -E -P -I. src/fcobjshash.gperf.h |
    sed -n 's/^ *//; /CUT_OUT_BEGIN/,/CUT_OUT_END/d; /./p' | gperf --pic -m 100 >src/fcobjshash.h
  compile fontconfig -Oz -DHAVE_CONFIG_H -Isrc -- $(except fcarch src/*.c)
  install_headers fontconfig fontconfig/*.h
}
