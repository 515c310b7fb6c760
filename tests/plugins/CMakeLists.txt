# Plugins that only the tests load, through TENGEN_PLUGIN_PATH.
tengen_add_module(opponent-puppet "${PROJECT_BINARY_DIR}/test-plugins" puppet.c)
target_link_libraries(opponent-puppet PRIVATE tengen-os)
add_dependencies(test-support opponent-puppet)
