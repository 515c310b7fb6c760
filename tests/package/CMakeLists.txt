if(TENGEN_MAKES_DEB AND NOT CMAKE_CROSSCOMPILING AND NOT TENGEN_SANITIZE)
  add_test(NAME package-installed
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed" "${PROJECT_BINARY_DIR}")
  set_tests_properties(package-installed PROPERTIES TIMEOUT 300)
endif()
