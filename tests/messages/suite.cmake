add_test(NAME messages COMMAND node --test tests/messages/catalogues.test.js tests/messages/wording.test.js
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(messages PROPERTIES ENVIRONMENT MAZEBOOK=${PROJECT_BINARY_DIR}/mazebook)
