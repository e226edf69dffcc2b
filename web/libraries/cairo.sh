# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=cairo_1.16.0.orig.tar.xz
sha256=5e7b29b3f113ef870d1e3ecf8adf21f923396401604bda16d44be45e66052331
needs=(pixman freetype fontconfig libpng1.6)
copyleft=yes

make_library() {
  cd src || return
  define CAIRO_FEATURES_H \
    CAIRO_HAS_{{IMAGE,RECORDING,OBSERVER,MIME,PDF,SVG}_SURFACE,{FT,FC,USER}_FONT,PNG_FUNCTIONS} >cairo-features.h
  define CAIRO_NO_MUTEX CAIRO_HAS_{FONT_SUBSET,PDF_OPERATORS,DEFLATE_STREAM} SIZEOF_{VOID_P,INT,LONG}=4 SIZEOF_LONG_LONG=8 \
    HAVE_{STDINT_H,UNISTD_H,UINT64_T,CXX11_ATOMIC_PRIMITIVES,CTIME_R,GMTIME_R,LOCALTIME_R,STRNDUP} _GNU_SOURCE \
    HAVE_FT_{GLYPHSLOT_EMBOLDEN,GLYPHSLOT_OBLIQUE,LOAD_SFNT_TABLE,GET_X11_FONT_FORMAT,DONE_MM_VAR} \
    HAVE_FT_GET_VAR_DESIGN_COORDINATES >config.h
  cp ../cairo-version.h .
  compile cairo -DHAVE_CONFIG_H -- \
    $(except '-(cogl|directfb|egl|gl|glx|os2|ps|quartz|script|tee|vg|wgl|xcb|xlib|xml)-' cairo*.c)
  install_headers . cairo{,-deprecated,-features,-ft,-pdf,-svg,-version}.h
  cd ..
}
