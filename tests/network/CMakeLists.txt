tengen_add_tests(network)

add_executable(network-benchmark benchmark.c)
target_link_libraries(network-benchmark PRIVATE network test-support)
set_target_properties(network-benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-programs")
