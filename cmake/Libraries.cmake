find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET cairo>=1.16 pangocairo>=1.50 pangofc fontconfig harfbuzz-subset>=6 librsvg-2.0>=2.52
                  gdk-pixbuf-2.0)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libjpeg libpng libwebp libwebpdemux libexif lcms2 libxml-2.0 gio-2.0)
pkg_check_modules(qpdf REQUIRED IMPORTED_TARGET libqpdf>=11)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate zlib)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip>=1.7)

# These describe themselves to neither pkg-config nor CMake.
foreach(name csv zint)
  find_library(${name}_library ${name} REQUIRED)
  find_path(${name}_include ${name}.h REQUIRED)
  add_library(${name}::${name} UNKNOWN IMPORTED)
  set_target_properties(${name}::${name} PROPERTIES
                        IMPORTED_LOCATION ${${name}_library} INTERFACE_INCLUDE_DIRECTORIES ${${name}_include})
endforeach()

# Debian describes httplib to pkg-config alone, and httplib's own installer to CMake alone.
find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib>=0.11)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

# Without this, qpdf's headers warn of a class that we do not use.
target_compile_definitions(PkgConfig::qpdf INTERFACE POINTERHOLDER_TRANSITION=4)

# In C++20, Clang instantiates this destructor of qpdf 11's too early and fails. Only qpdf itself calls it.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  file(READ ${qpdf_INCLUDEDIR}/qpdf/JSON.hh header)
  string(REPLACE "~JSON_array() = default;" "~JSON_array();" header "${header}")
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/patched/qpdf/JSON.hh CONTENT "${header}")
  target_include_directories(PkgConfig::qpdf BEFORE INTERFACE ${PROJECT_BINARY_DIR}/patched)
endif()
