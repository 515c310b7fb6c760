# The build folder is laid out like an installation, so programs find their parts the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(TENGEN_PLUGIN_FOLDER "${PROJECT_BINARY_DIR}/lib/tengen/plugins")

if(WIN32)
  set(TENGEN_SYSTEM windows)
  enable_language(RC)
  add_library(tengen-startup OBJECT core/os/windows/program/startup.c)
else()
  set(TENGEN_SYSTEM posix)
endif()

# tengen_make_program(TARGET): gives it UTF-8 arguments and plain streams on Windows too.
function(tengen_make_program target)
  if(WIN32)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:tengen-startup>
                   "${PROJECT_SOURCE_DIR}/core/os/windows/program/manifest.rc")
  endif()
endfunction()

# The programs, and all that they load or start at run time.
add_custom_target(tengen-programs)
add_custom_target(tengen-runtime)
add_dependencies(tengen-programs tengen-runtime)

# tengen_glob(VARIABLE PATTERN...): looked at again on every build.
macro(tengen_glob variable)
  file(GLOB ${variable} CONFIGURE_DEPENDS ${ARGN})
endmacro()

function(tengen_add_subdirectories parent)
  tengen_glob(lists "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# tengen_add_module(NAME FOLDER SOURCE...): a library for libltdl to load from FOLDER.
function(tengen_add_module name folder)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE tengen-kit)
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${folder}")
endfunction()

# tengen_add_plugin(NAME [LIBRARY...]): the .c files of this folder, as a bundled plugin.
function(tengen_add_plugin name)
  tengen_glob(sources *.c)
  tengen_add_module(${name} "${TENGEN_PLUGIN_FOLDER}" ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(tengen-runtime ${name})
  install(TARGETS ${name} LIBRARY DESTINATION lib/tengen/plugins COMPONENT app)
endfunction()
