add_layer(studio USES publish LIBRARIES httplib::httplib PkgConfig::glib)

# The page is bundled as CMake configures, since what is embedded must exist by then.
find_program(node_program node REQUIRED)
set(bundler ${PROJECT_SOURCE_DIR}/cmake/bundle-page.mjs)
set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/* ${PROJECT_SOURCE_DIR}/messages/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bundler} ${page_sources} ${PROJECT_SOURCE_DIR}/package-lock.json)
execute_process(COMMAND ${node_program} ${bundler} ${page} COMMAND_ERROR_IS_FATAL ANY)
embed_folder(studio web_files ${page} *.html *.css *.js *.svg)
