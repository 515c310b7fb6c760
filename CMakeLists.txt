cmake_minimum_required(VERSION 3.21)
project(Tengen VERSION 0.1.0 LANGUAGES C)

option(TENGEN_QT "Build the Qt app" ON)
option(TENGEN_TESTS "Build the tests" ON)
option(TENGEN_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
set(TENGEN_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(TENGEN_QT)
  enable_language(CXX)
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
tengen_add_subdirectories(plugins)
add_subdirectory(lessons)
add_subdirectory(shell)
if(TENGEN_QT)
  add_subdirectory(translations)
endif()
include(cmake/Install.cmake)

if(TENGEN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
