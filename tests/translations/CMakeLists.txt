add_test(NAME translations-complete
         COMMAND python3 -B "${PROJECT_SOURCE_DIR}/translations/manage.py" check ko ja zh_CN)
add_test(NAME translations-faults
         COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/faults_test.py")
