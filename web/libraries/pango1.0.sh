# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=pango1.0_1.50.12+ds.orig.tar.xz
sha256=ec19df0570cf87583ebff514968a958c25031a6f47eb39e8eb06530166ffb239
needs=(glib2.0 cairo harfbuzz fribidi)
copyleft=yes

make_library() {
  # What three threads would do is done on the spot. The first of them takes a lock that its starter holds.
  sed -i -E -e 's/thread = g_thread_new \("[^"]*", (\w+), (.*)\);/\1 (\2);/; /g_thread_unref/d' \
    -e '/g_mutex_(un)?lock \(&fc_init_mutex\)/d' pango/pangofc-fontmap.c
  define PANGO_VERSION_{MAJOR=1,MINOR=50,MICRO=12} 'PANGO_VERSION_STRING="1.50.12"' >pango/pango-features.h
  define PANGO_{BINARY_AGE=5012,INTERFACE_AGE=12} HAVE_{FREETYPE,CAIRO,CAIRO_FREETYPE,CAIRO_PDF,CAIRO_PNG} \
    HAVE_{FCWEIGHTFROMOPENTYPEDOUBLE,UNISTD_H,FLOCKFILE,STRTOK_R} {SYSCONFDIR,LIBDIR}='"/nonexistent"' >config.h
  local kind
  for kind in h c; do
    glib-mkenums --template pango/pango-enum-types.$kind.template --output pango/pango-enum-types.$kind \
      $(except 'private|internal|enum-types|-ot|table' pango/pango-*.h)
  done
  compile pango -Ipango -D_GNU_SOURCE -DPANGO_COMPILATION -DG_DISABLE_CAST_CHECKS '-DG_LOG_DOMAIN="Pango"' -- \
    $(except 'break-|scanner|-ot-|trace|coretext|win32|xft|ft2|serializer' pango/*.c)
  install_headers pango pango/*.h
}
