add_suite(fitted layout)
# It visits every pixel and every wall of thousands of mazes.
set_property(SOURCE fitted/judge.cpp PROPERTY COMPILE_OPTIONS -O2)
set_property(SOURCE fitted/judge.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
