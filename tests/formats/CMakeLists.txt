add_library(formats-test-support STATIC trial.c)
target_link_libraries(formats-test-support PUBLIC test-support)
tengen_add_tests(formats-test-support)
