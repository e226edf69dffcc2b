# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=glib2.0_2.74.6.orig.tar.xz
sha256=069cf7e51cd261eb163aaf06c8d1754c6835f31252180aff5814e5afc7757fbc
copyleft=yes

# What Meson would find out about wasm32, in three minutes of trial compilations.
configure_glib() {
  sed 's/#mesondefine/#cmakedefine/' glib/glibconfig.h.in >glibconfig.in
  fill_template glibconfig.in glib/glibconfig.h GLIB_{MAJOR_VERSION=2,MINOR_VERSION=74,MICRO_VERSION=6} \
    {GLIB_HAVE_ALLOCA_H,GLIB_USING_SYSTEM_PRINTF,G_ATOMIC_LOCK_FREE,G_HAVE_GNUC_VISIBILITY}=1 \
    'glib_os=#define G_OS_UNIX' 'glib_vacopy=#define G_VA_COPY va_copy' g_threads_impl_def=POSIX \
    gint16=short gint32=int 'gint64=long long' 'gint64_constant=(val##LL)' 'guint64_constant=(val##ULL)' \
    gint16_modifier='"h"' gint16_format='"hi"' guint16_format='"hu"' \
    gint64_modifier='"ll"' gint64_format='"lli"' guint64_format='"llu"' \
    g{int32,size,ssize,intptr}_modifier='""' g{int32,ssize,intptr,_pid}_format='"i"' g{uint32,size,uintptr}_format='"u"' \
    glib_{void_p,long,size_t,ssize_t}=4 g{int,long,size}bits=32 glib_{size,intptr}_type_define=int glib_msize_type=INT \
    g_byte_order=G_LITTLE_ENDIAN g_bs_{native=LE,alien=BE} g_pid_type=int g_pollfd_format='"%d"' g_module_suffix=so \
    g_poll{in=1,pri=2,out=4,err=8,hup=16,nval=32} g_af_{unix=1,inet=2,inet6=10} g_msg_{oob=1,peek=2,dontroute=4} \
    g_dir_separator=/ g_searchpath_separator=:
  define _GNU_SOURCE THREADS_POSIX USE_SYSTEM_PRINTF ENABLE_NLS 'GETTEXT_PACKAGE="glib20"' 'GLIB_LOCALE_DIR=""' \
    GLIB_{BINARY_AGE=7406,INTERFACE_AGE=6} ALIGNOF_{GUINT32=4,GUINT64=8,UNSIGNED_LONG=4} \
    SIZEOF_{CHAR=1,SHORT=2,LONG_LONG=8,{INT,LONG,SIZE_T,SSIZE_T,VOID_P,WCHAR_T}=4} \
    HAVE_{ALLOCA,DIRENT,INTTYPES,PWD,STDINT,STRINGS,SYS_{RESOURCE,SELECT,TIME,WAIT},UNISTD,WCHAR,XLOCALE}_H HAVE_LC_MESSAGES \
    HAVE_{C99_{,V}SNPRINTF,CLOCK_GETTIME,CODESET,FSYNC,GETPWUID_R,{GM,LOCAL}TIME_R,LANGINFO_{CODESET,TIME},LSTAT} \
    HAVE_{NEWLOCALE,POLL,POSIX_MEMALIGN,PTHREAD_CONDATTR_SETCLOCK,READLINK,{,UN}SETENV,SIG_ATOMIC_T,STPCPY,STRERROR_R} \
    HAVE_{STRSIGNAL,STRTO{D,LL,ULL}_L,STRUCT_TM_TM_GMTOFF,TIMEGM,UNIX98_PRINTF,USELOCALE,VASPRINTF} >config.h
}

# Only GLib, GObject and GIO's list model, which is all that Pango asks of GIO.
make_library() {
  configure_glib
  local kind flags=(-Oz -DG_DISABLE_CAST_CHECKS -Iglib -Ilist)
  for kind in h c; do
    glib-mkenums --template gobject/glib-enumtypes.$kind.template --output gobject/glib-enumtypes.$kind glib/gunicode.h
  done
  # The marshallers that need libffi serve only signals that name none of their own.
  sed -i '/#include <ffi.h>/d; /^static ffi_type \*$/,$d' gobject/gclosure.c
  printf 'void g_cclosure_marshal_generic%s { g_assert_not_reached (); }\n' \
    '(GClosure *c, GValue *r, guint n, const GValue *p, gpointer h, gpointer d)' \
    '_va(GClosure *c, GValue *r, gpointer i, va_list a, gpointer d, int n, GType *t)' >>gobject/gclosure.c

  mkdir -p list/gio
  printf '#pragma once\n#include <glib-object.h>\n#include <gio/glistmodel.h>\n' >list/gio/gio.h
  sed '/giotypes.h/d; /#error/d' gio/glistmodel.h >list/gio/glistmodel.h
  sed 's/"glistmodel.h"/<gio\/gio.h>/; /gmarshal-internal/d; /g_signal_set_va_marshaller/,/;/d
    s/_g_cclosure_marshal_VOID__UINT_UINT_UINT/NULL/' gio/glistmodel.c >list/glistmodel.c
  rm -r gio

  compile glib "${flags[@]}" -DGLIB_COMPILATION '-DG_LOG_DOMAIN="GLib"' '-DGLIB_CHARSETALIAS_DIR=""' -- \
    $(except 'win32|win_|gregex|gtester|gjournal|gwin|gstdio-private|gspawn|gbookmark' glib/*.c) glib/libcharset/localcharset.c \
    glib/deprecated/gthread-deprecated.c
  compile gobject "${flags[@]}" -DGOBJECT_COMPILATION '-DG_LOG_DOMAIN="GLib-GObject"' -- \
    $(except query gobject/*.c) list/glistmodel.c
  install_headers . glib/glib{,-object,-unix}.h glib/glibconfig.h
  install_headers glib glib/*.h
  install_headers glib/deprecated glib/deprecated/*.h
  install_headers gobject gobject/*.h gobject/gobjectnotifyqueue.c
  install_headers gio list/gio/*.h
}
