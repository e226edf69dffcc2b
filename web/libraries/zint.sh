# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=zint_2.11.1.orig.tar.xz
sha256=2be39312bb54e1e7a40370451248572f936b29b5f0c63f7896005fafeecafc42

# Only the library is built, which is under the BSD licence. Zint's programs are under the GPL.
make_library() {
  cd backend || exit
  # Its tables name every symbology and file format, which would bring them all into the module. All but EAN refuse.
  sed -i -E '/ (eanx|plot_vector)\(/! s/^(INTERNAL int \w+\(.*\));/\1 { return ZINT_ERROR_INVALID_OPTION; }/' library.c vector.c
  # Digits need none of its character sets.
  sed -n -E 's/^(INTERNAL int \w*eci\w*\(.*\));/\1 { return 0; }/p' eci.h >>library.c
  compile zint -DNO_PNG -- library.c common.c upcean.c gs1.c vector.c output.c
  install_headers . zint.h
  notice=$PWD/notice.txt
  sed -n '2,/^ \*\//p' library.c >"$notice"
}
