add_library(scripted-server STATIC server.c)
target_link_libraries(scripted-server PUBLIC test-support)
tengen_add_tests(scripted-server)
