add_executable(tengen-worker worker/main.c)
target_link_libraries(tengen-worker PRIVATE tengen-core)
add_dependencies(tengen-runtime tengen-worker)

tengen_glob(cli_sources cli/*.c)
add_executable(tengen-cli ${cli_sources})
target_link_libraries(tengen-cli PRIVATE tengen-app)
add_dependencies(tengen-cli tengen-runtime)
add_dependencies(tengen-programs tengen-cli)

if(TENGEN_QT AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/qt/CMakeLists.txt")
  add_subdirectory(qt)
endif()
