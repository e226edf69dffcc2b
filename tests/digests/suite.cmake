add_suite(digests book)

add_executable(print_digests digests/print/main.cpp)
target_include_directories(print_digests PRIVATE .)
target_link_libraries(print_digests PRIVATE book fmt::fmt)
target_compile_options(print_digests PRIVATE -O0)
