add_suite(engine studio)

function(add_route_suite name)
  list(TRANSFORM ARGN REPLACE ".+" "tests/engine/\\0.test.js")
  add_test(NAME ${name} COMMAND node --test ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT MAZEBOOK=${PROJECT_BINARY_DIR}/mazebook)
endfunction()

add_route_suite(routes projects changes answers)
if(MAZEBOOK_SWEEPS)
  add_route_suite(presets presets)
endif()
