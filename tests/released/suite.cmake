pkg_check_modules(png_reader REQUIRED IMPORTED_TARGET cairo)
add_suite(released nlohmann_json::nlohmann_json PkgConfig::png_reader)
add_dependencies(released_tests mazebook)
# This one visits every pixel.
set_property(SOURCE released/pixels.cpp PROPERTY COMPILE_OPTIONS -O2)

if(MAZEBOOK_SWEEPS)
  set(project_files_symbol _ZN8mazebook4base13project_filesEv)
  add_executable(mazebook_with_additions released/additions/additions.cpp $<TARGET_OBJECTS:mazebook>)
  target_compile_definitions(mazebook_with_additions PRIVATE PROJECT_FILES_SYMBOL="${project_files_symbol}")
  target_link_libraries(mazebook_with_additions PRIVATE cli -Wl,--wrap=${project_files_symbol})

  add_test(NAME wide COMMAND node --test tests/released/wide.test.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(wide PROPERTIES ENVIRONMENT
                       "MAZEBOOK=$<TARGET_FILE:mazebook>;MAZEBOOK_WITH_ADDITIONS=$<TARGET_FILE:mazebook_with_additions>")
endif()
