add_suite(kinds book)
target_sources(kinds_tests PRIVATE pages/book_folder.cpp pages/image.cpp)
set_property(SOURCE kinds/judges.cpp kinds/plain_puzzle.cpp PROPERTY COMPILE_OPTIONS -O1)
