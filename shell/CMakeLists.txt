if(TENGEN_QT AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/qt/CMakeLists.txt")
  add_subdirectory(qt)
endif()
