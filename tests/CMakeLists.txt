find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC Catch2::Catch2 fmt::fmt base)
target_compile_definitions(test_support PUBLIC MAZEBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               MAZEBOOK_PROGRAM="${PROJECT_BINARY_DIR}/mazebook")
# Tests spend their time in the product, so optimising them would only slow the build.
target_compile_options(test_support PUBLIC -O0)
# It is the product that sanitizers are to watch, and they would slow the judges of pixels most of all.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_options(test_support PUBLIC -fno-sanitize=all)
endif()
set_property(SOURCE support/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

# A sweep puts hundreds of mazes through code that other tests reach too. Under sanitizers it takes minutes.
option(MAZEBOOK_SWEEPS "Run the tests that are tagged [sweep]" ON)

# add_suite(FOLDER library...): one program and one CTest test for the sources in FOLDER.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
  add_test(NAME ${folder} COMMAND ${folder}_tests "~[.]$<$<NOT:$<BOOL:${MAZEBOOK_SWEEPS}>>:~[sweep]>")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */suite.cmake)
foreach(suite ${suites})
  include(${suite})
endforeach()

# The longest start first, so that no core is left idle at the end.
set_tests_properties(pages form studio PROPERTIES COST 3)
set_tests_properties(grading kinds themes commands PROPERTIES COST 2)
