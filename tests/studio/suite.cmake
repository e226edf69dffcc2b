# add_studio_suite(NAME file...): one CTest test for those files of this folder.
function(add_studio_suite name)
  list(TRANSFORM ARGN REPLACE ".+" "tests/studio/\\0.test.js")
  add_test(NAME ${name} COMMAND node --test ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT MAZEBOOK=${PROJECT_BINARY_DIR}/mazebook)
endfunction()

add_studio_suite(server refusals guards server)
# These two drive a browser.
add_studio_suite(studio manifests journey jobs projects access)
add_studio_suite(form edits mistakes reach pages)
