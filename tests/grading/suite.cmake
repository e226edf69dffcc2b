add_suite(grading layout)
target_sources(grading_tests PRIVATE book/solvers.cpp maze/samples.cpp)
