add_library(formats-test-support STATIC trial.c)
target_link_libraries(formats-test-support PUBLIC test-support common-format)
tengen_add_tests(formats-test-support)

add_executable(formats-benchmark benchmark.c)
target_link_libraries(formats-benchmark PRIVATE test-support)
set_target_properties(formats-benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-programs")
add_dependencies(formats-benchmark tengen-runtime)
