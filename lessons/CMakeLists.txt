# The programs look for the lessons in ../share/tengen/lessons.
tengen_glob(lessons */*.sgf)
set(folder "${PROJECT_BINARY_DIR}/share/tengen/lessons")

# The list changes when a file is removed, and so brings a fresh copy.
file(CONFIGURE OUTPUT files.txt CONTENT "${lessons}\n")
add_custom_command(OUTPUT copied
  COMMAND ${CMAKE_COMMAND} -E rm -rf "${folder}"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}"
  COMMAND ${CMAKE_COMMAND} -E rm "${folder}/CMakeLists.txt"
  COMMAND ${CMAKE_COMMAND} -E touch copied
  DEPENDS ${lessons} "${CMAKE_CURRENT_BINARY_DIR}/files.txt"
  COMMENT "Copying the lessons"
  VERBATIM)
add_custom_target(tengen-lessons ALL DEPENDS copied)
add_dependencies(tengen-runtime tengen-lessons)

install(DIRECTORY ./ DESTINATION share/tengen/lessons COMPONENT app FILES_MATCHING PATTERN "*.sgf")
