# shellcheck shell=bash disable=SC2154
# The licences of all that the module holds, and what it takes to link it again. It needs libraries.sh.

# notice TITLE FILE...
notice() {
  printf '\n==== %s ====\n\n' "$1"
  cat "${@:2}"
}

print_notices() {
  local name system=$emscripten/lib/${emscripten##*/} modules=$root/web/node_modules
  cat "$root/web/relinking.txt"
  notice mazebook "$root/LICENSE"
  for name in $(library_names); do notice "$name" "$prefix/notices/$name.txt"; done
  notice "Emscripten, musl and libc++" "$system/LICENSE" "$system"/system/lib/{libc/musl/COPYRIGHT,libcxx/LICENSE.TXT}
  notice PDFium "$modules"/@embedpdf/pdfium/LICENSE{,.pdfium}
  notice "Fluent Emoji" "$root"/licences/*.txt
  for name in $(printf '%s\n' "${program_packages[@]}" "${web_packages[@]}" | grep -E '^fonts-|cli11|nlohmann|wamerican'); do
    notice "$name" "/usr/share/doc/$name/copyright"
  done
  notice "The press profile" /usr/share/scribus/profiles/ISOcoated_v2_300_bas.txt
  # Debian's notices point to these.
  for name in LGPL-2 LGPL-2.1 GPL-2 MPL-1.1 MPL-2.0 Apache-2.0; do notice "$name" "/usr/share/common-licenses/$name"; done
}

# gather_sources FOLDER: of the libraries under the LGPL, with Debian's patches, and the scripts that built them.
gather_sources() {
  local name
  rm -rf "$1"
  mkdir -p "$1"
  tar -C "$root" -czf "$1/recipes.tar.gz" scripts/{setup.sh,web} web/{CMakeLists.txt,libraries,{libraries,toolchain}.sh} cmake/Web.cmake
  for name in $(library_names); do
    (
      read_recipe "$name"
      [[ $copyleft == no ]] || printf '%s  %s\n' "$sha256" "$tarball" >>"$1/SHA256SUMS"
      [[ $copyleft == no ]] || cp "$cache/sources/$name"/*.{dsc,debian.tar.*} "$1"
    )
  done
}
