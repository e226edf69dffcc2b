# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=freetype_2.12.1+dfsg.orig.tar.xz
sha256=7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1
needs=(zlib)

make_library() {
  # The drivers of TrueType and OpenType, which are the fonts that a book may have.
  printf 'FT_USE_MODULE(%s)\n' FT_Driver_ClassRec,\ {tt,cff}_driver_class \
    FT_Module_Class,\ {psaux,psnames,pshinter,sfnt}_module_class \
    FT_Renderer_Class,\ ft_{smooth,raster1}_renderer_class >include/freetype/config/ftmodule.h
  compile freetype -Iinclude -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB -- \
    src/base/ft{system,init,debug,base,bbox,bdf,bitmap,fstype,gasp,glyph,mm,synth,type1}.c src/gzip/ftgzip.c \
    src/{truetype/truetype,cff/cff,psaux/psaux,psnames/psnames,pshinter/pshinter,sfnt/sfnt,smooth/smooth,raster/raster}.c
  cp -r include/. "$prefix/include"
}
