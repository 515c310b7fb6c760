add_library(scripted-server STATIC server.c)
target_link_libraries(scripted-server PUBLIC test-support $<$<BOOL:${WIN32}>:ws2_32>)
tengen_add_tests(scripted-server)
