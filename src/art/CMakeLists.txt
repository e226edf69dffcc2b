add_layer(art USES input LIBRARIES PkgConfig::glib)

set(MAZEBOOK_EMOJI_DIR ${PROJECT_SOURCE_DIR}/node_modules/@iconify-json/fluent-emoji-flat
    CACHE PATH "The npm package of the pictures that are compiled in")
if(NOT EXISTS ${MAZEBOOK_EMOJI_DIR}/icons.json)
  message(FATAL_ERROR "The pictures are missing. Run `npm ci` in ${PROJECT_SOURCE_DIR}.")
endif()
find_program(node_program node REQUIRED)
set(indexer ${PROJECT_SOURCE_DIR}/cmake/index-pictures.mjs)
set(emoji ${CMAKE_CURRENT_BINARY_DIR}/emoji)
execute_process(COMMAND ${node_program} ${indexer} ${MAZEBOOK_EMOJI_DIR} ${emoji} COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${indexer} ${MAZEBOOK_EMOJI_DIR}/icons.json)
embed_folder(art emoji_files ${emoji} index *.shelf)

set(modules ${PROJECT_SOURCE_DIR}/node_modules)
set(words ${CMAKE_CURRENT_BINARY_DIR}/words)
execute_process(COMMAND ${node_program} ${PROJECT_SOURCE_DIR}/cmake/index-words.mjs ${modules} ${words} COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/index-words.mjs
                                                               ${modules}/cldr-annotations-full/package.json)
embed_folder(art word_files ${words} *)

# Its loops over whole rasters take half the time when they are vectorised.
set_source_files_properties(stencil.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
