add_layer(cli USES publish studio terminal)
include(${PROJECT_SOURCE_DIR}/cmake/Licences.cmake)
embed_files(cli licence_files mazebook ${PROJECT_SOURCE_DIR}/LICENSE ${licences})

if(EMSCRIPTEN)
  return()
endif()

add_executable(mazebook main.cpp)
target_link_libraries(mazebook PRIVATE cli CLI11::CLI11 fmt::fmt)

# Made with the program, so that any build of it can be installed.
add_custom_command(TARGET mazebook POST_BUILD
                   COMMAND mazebook man > mazebook.1
                   COMMAND gzip -9 --no-name --force mazebook.1
                   COMMAND mazebook schema spec > spec.schema.json
                   COMMAND mazebook schema template > template.schema.json
                   WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
