tengen_glob(sources *.c)
add_library(common-opponent STATIC ${sources})
target_include_directories(common-opponent PUBLIC ..)
target_link_libraries(common-opponent PUBLIC tengen-os)
