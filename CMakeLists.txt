cmake_minimum_required(VERSION 3.25)
project(mazebook VERSION 2.0.0 DESCRIPTION "Publishes printable maze books" LANGUAGES CXX)

option(MAZEBOOK_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(ccache_program ccache)
if(ccache_program AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${ccache_program})
endif()

# A fused multiply-add rounds differently, and would give other mazes on other processors.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# Most of a file's cost is its headers, so each folder compiles as one unit. The price: two files in a folder cannot
# have private names in common.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# g++ takes the files of such a unit for headers, where a private type would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
else()
  include(cmake/Libraries.cmake)
endif()
include(cmake/Layer.cmake)
include(cmake/Embed.cmake)

foreach(layer base printing input art maze puzzle terminal spec book layout render inspect publish studio cli)
  add_subdirectory(src/${layer})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

if(MAZEBOOK_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

include(cmake/Install.cmake)
