# add_layer(NAME [USES layer...] [LIBRARIES target...])
#
# Makes a library of the current folder's sources. A layer sees its own headers and those of the layers it uses, through
# a folder of links, and no others: an include that points the wrong way fails to compile.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  # Under WebAssembly, NAME.wasm.cpp takes the place of NAME.cpp.
  file(GLOB_RECURSE left_out *.wasm.cpp)
  if(EMSCRIPTEN)
    list(TRANSFORM left_out REPLACE "\\.wasm\\.cpp$" .cpp)
    list(FILTER sources EXCLUDE REGEX "/studio/server/")
  endif()
  list(REMOVE_ITEM sources ${left_out} "")
  add_library(${name} STATIC ${sources})

  set(include_root ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${include_root})
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE fmt::fmt ${layer_LIBRARIES})
  # Half the cost of a file that is compiled alone.
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory> <string>)
    target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endfunction()
