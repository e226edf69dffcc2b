add_suite(pages render inspect)
target_sources(pages_tests PRIVATE inspect/sample.cpp)
set_property(SOURCE inspect/sample.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
# These two visit every pixel.
set_property(SOURCE pages/image.cpp pages/reader.cpp PROPERTY COMPILE_OPTIONS -O1)
set_property(SOURCE pages/drawn_test.cpp PROPERTY COMPILE_OPTIONS -O1)
