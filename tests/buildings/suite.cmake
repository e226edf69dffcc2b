add_suite(buildings render inspect)
target_sources(buildings_tests PRIVATE pages/book_folder.cpp pages/image.cpp)
set_property(SOURCE buildings/walker.cpp pages/book_folder.cpp pages/image.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
# It visits every pixel.
set_property(SOURCE buildings/walker.cpp PROPERTY COMPILE_OPTIONS -O1)
