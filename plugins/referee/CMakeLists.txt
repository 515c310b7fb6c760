# Not a plugin: what the bundled rules and scorers have in common.
tengen_glob(sources *.c)
add_library(tengen-referee STATIC ${sources})
target_include_directories(tengen-referee PUBLIC ..)
target_link_libraries(tengen-referee PUBLIC tengen-kit)
