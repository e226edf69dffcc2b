# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libzip_1.7.3.orig.tar.xz
sha256=a60473ffdb7b4260c08bfa19c2ccea0438edac11193c3afbbb1f17fbcf6c6132
needs=(zlib)

make_library() {
  local types=() bits
  for bits in 8 16 32 64; do types+=("ZIP_INT${bits}_T=int${bits}_t" "ZIP_UINT${bits}_T=uint${bits}_t"); done
  fill_template cmake-zipconf.h.in zipconf.h libzip_VERSION{=1.7.3,_MAJOR=1,_MINOR=7,_PATCH=3} ZIP_STATIC=1 "${types[@]}" \
    'LIBZIP_TYPES_INCLUDE=#include <inttypes.h>'
  fill_template cmake-config.h.in config.h SIZEOF_{OFF_T=8,SIZE_T=4} \
    HAVE_{FILENO,FSEEKO,FTELLO,LOCALTIME_R,NULLABLE,SNPRINTF,STRCASECMP,STRDUP,STRTOLL,STRTOULL,{STDBOOL,STRINGS,UNISTD}_H}=1
  # The end of this file only writes the table of errors.
  sed -n '/^# create zip_err_str/,$p' lib/CMakeLists.txt >errors.cmake
  cmake -DPROJECT_SOURCE_DIR=. -P errors.cmake
  compile zip -DHAVE_CONFIG_H -Ilib -- zip_err_str.c $(except 'bzip2|xz|crypto|win32|uwp|winzip' lib/*.c)
  install_headers . lib/zip.h zipconf.h
}
