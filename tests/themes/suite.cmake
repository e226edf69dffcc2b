add_suite(themes render inspect)
target_sources(themes_tests PRIVATE pages/book_folder.cpp pages/image.cpp pages/reader.cpp)
set_property(SOURCE pages/book_folder.cpp pages/image.cpp pages/reader.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
