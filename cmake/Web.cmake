# Libraries.cmake's targets for WebAssembly. scripts/web builds the libraries, and says where they are.
set(MAZEBOOK_LIBRARIES "" CACHE PATH "The libraries' include and lib folders")
set(MAZEBOOK_NOTICES "" CACHE FILEPATH "The libraries' licences")

file(GLOB archives CONFIGURE_DEPENDS ${MAZEBOOK_LIBRARIES}/lib/*.a)
add_compile_definitions(POINTERHOLDER_TRANSITION=4)
include_directories(SYSTEM ${MAZEBOOK_LIBRARIES}/include)
foreach(target fmt::fmt TBB::tbb nlohmann_json::nlohmann_json CLI11::CLI11 csv::csv zint::zint httplib::httplib PkgConfig::glib
               PkgConfig::drawing PkgConfig::pictures PkgConfig::qpdf PkgConfig::deflate PkgConfig::zip)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
target_link_libraries(fmt::fmt INTERFACE ${archives})

set(fetched_folder ${PROJECT_BINARY_DIR}/files)
file(REMOVE_RECURSE ${fetched_folder})
file(MAKE_DIRECTORY ${fetched_folder})

# embed_for_web(PATH HASH BODY): sets BODY to that of a function that gives the file's bytes. A large file stays out of
# the module, and is asked of the host when it is first read.
function(embed_for_web path hash body)
  file(SIZE ${path} size)
  if(size LESS 16384)
    set(${body} "static const unsigned char bytes[] = {\n#embed \"${path}\" suffix(,)\n0}; return {reinterpret_cast<const char*>(bytes), ${size}};"
        PARENT_SCOPE)
    return()
  endif()
  get_filename_component(name ${path} NAME)
  string(SUBSTRING ${hash} 0 10 hash)
  file(COPY_FILE ${path} ${fetched_folder}/${hash}-${name})
  set(${body} "static const std::string bytes = ask_host(\"file\", {\"${hash}-${name}\"}); return bytes;" PARENT_SCOPE)
endfunction()
add_compile_options(-Wno-c23-extensions -include ${PROJECT_SOURCE_DIR}/web/plain_iterators.hpp)
