tengen_add_tests()

if(NOT TENGEN_QT)
  return()
endif()

find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets Test)

tengen_glob(sources *.cpp)
add_executable(window-widgets-test ${sources})
target_link_libraries(window-widgets-test PRIVATE tengen-widgets)
target_precompile_headers(window-widgets-test REUSE_FROM tengen-widgets)
set_target_properties(window-widgets-test PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-programs")
add_dependencies(window-widgets-test tengen-runtime opponent-puppet opponent-streamer opponent-tally
                 scripted-engine)
# Only the library: its definitions would not match those of the precompiled header.
target_link_libraries(window-widgets-test PRIVATE $<TARGET_LINKER_FILE:Qt6::Test>)

add_test(NAME window-widgets COMMAND window-widgets-test -platform offscreen)
set_tests_properties(window-widgets PROPERTIES TIMEOUT 300)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  # The system's Python is the one that has pyatspi.
  add_test(NAME window-screen-reader
           COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/screen_reader_test.py"
                   $<TARGET_FILE:tengen>)
  set_tests_properties(window-screen-reader PROPERTIES TIMEOUT 300)
endif()
