if(APPLE)
  set(oldest_qt 6.11) # gives combo boxes their labels
elseif(WIN32)
  set(oldest_qt 6.8) # queues announcements, and follows dark mode
else()
  set(oldest_qt 6.2)
endif()
find_package(Qt6 ${oldest_qt} REQUIRED COMPONENTS Widgets PrintSupport)
if(UNIX AND NOT APPLE)
  find_package(Qt6 6.2 QUIET COMPONENTS DBus)
endif()

tengen_glob(widget_sources *.cpp */*.cpp)
add_library(tengen-widgets STATIC ${widget_sources})
target_include_directories(tengen-widgets PUBLIC .)
target_link_libraries(tengen-widgets PUBLIC tengen-shell-api Qt6::Widgets Qt6::PrintSupport)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
  target_link_libraries(tengen-widgets PUBLIC Qt6::DBus)
endif()

tengen_glob(icons "${PROJECT_SOURCE_DIR}/packaging/icons/*.png")
qt_add_resources(tengen-widgets icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/packaging/icons"
                 FILES ${icons})

# Qt's headers take far longer to compile than our code, and the time to draw is spent inside Qt.
target_precompile_headers(tengen-widgets PRIVATE qt.h)
if(UNIX)
  target_compile_options(tengen-widgets PUBLIC -fPIC) # or a test, with -fPIE, could not reuse them
endif()
set_target_properties(tengen-widgets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
  target_compile_options(tengen-widgets PUBLIC "$<$<CONFIG:Release>:-O1>")
endif()

add_executable(tengen main.c)
target_link_libraries(tengen PRIVATE tengen-widgets)
tengen_make_program(tengen)
if(WIN32)
  target_sources(tengen PRIVATE "${PROJECT_SOURCE_DIR}/packaging/icons/icon.rc")
  set_target_properties(tengen PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
endif()
add_dependencies(tengen tengen-runtime)
add_dependencies(tengen-programs tengen)
