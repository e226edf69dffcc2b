add_suite(pages render)
# These two visit every pixel.
set_property(SOURCE pages/image.cpp pages/reader.cpp PROPERTY COMPILE_OPTIONS -O1)
