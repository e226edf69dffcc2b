pkg_check_modules(png_reader REQUIRED IMPORTED_TARGET cairo)
add_suite(released nlohmann_json::nlohmann_json PkgConfig::png_reader)
add_dependencies(released_tests mazebook)
# This one visits every pixel.
set_property(SOURCE released/pixels.cpp PROPERTY COMPILE_OPTIONS -O2)

if(MAZEBOOK_SWEEPS)
  add_test(NAME wide COMMAND node --test tests/released/wide.test.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(wide PROPERTIES ENVIRONMENT MAZEBOOK=${PROJECT_BINARY_DIR}/mazebook)
endif()
