add_library(problem-solver STATIC problem.c solver.c)
target_link_libraries(problem-solver PUBLIC test-support)
# The search is most of the test's time, so it is optimised in every kind of build.
target_compile_options(problem-solver PRIVATE -O2)
tengen_add_tests(problem-solver)

add_executable(answer-problems answer.c)
target_link_libraries(answer-problems PRIVATE problem-solver)
set_target_properties(answer-problems PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-programs")
add_dependencies(answer-problems format-sgf)
