find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME translations-complete
         COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/translations/manage.py" check ko ja zh_CN)
add_test(NAME translations-faults
         COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/faults_test.py")
