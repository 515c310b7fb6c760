# What a Unix desktop needs beside the programs: manual pages, a menu entry, icons and file types.
set(made "${PROJECT_BINARY_DIR}/desktop")

configure_file(packaging/man/tengen-worker.1.in "${made}/tengen-worker.1" @ONLY)
set(COMMANDS "@COMMANDS@")
configure_file(packaging/man/tengen-cli.1.in "${made}/tengen-cli.1.in" @ONLY)
add_custom_command(OUTPUT "${made}/tengen-cli.1"
  COMMAND ${CMAKE_COMMAND}
          "-DPROGRAM=$<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:$<TARGET_FILE:tengen-cli>>"
          "-DTEMPLATE=${made}/tengen-cli.1.in" "-DPAGE=${made}/tengen-cli.1"
          -P "${PROJECT_SOURCE_DIR}/packaging/man/commands.cmake"
  DEPENDS tengen-cli "${made}/tengen-cli.1.in" packaging/man/commands.cmake
  COMMENT "Writing the manual page of tengen-cli"
  VERBATIM)
add_custom_target(tengen-manual ALL DEPENDS "${made}/tengen-cli.1")
add_dependencies(tengen-programs tengen-manual)
install(FILES "${made}/tengen-cli.1" "${made}/tengen-worker.1" DESTINATION share/man/man1
        COMPONENT app)

if(NOT TARGET tengen)
  return()
endif()
configure_file(packaging/man/tengen.1.in "${made}/tengen.1" @ONLY)
install(FILES "${made}/tengen.1" DESTINATION share/man/man1 COMPONENT app)

if(APPLE)
  return()
endif()
set(id local.tengen.Tengen)
configure_file(packaging/linux/${id}.metainfo.xml.in "${made}/${id}.metainfo.xml" @ONLY)
install(FILES "${made}/${id}.metainfo.xml" DESTINATION share/metainfo COMPONENT app)
install(FILES packaging/linux/${id}.desktop DESTINATION share/applications COMPONENT app)
install(FILES packaging/linux/${id}.xml DESTINATION share/mime/packages COMPONENT app)
install(FILES packaging/icons/tengen.svg DESTINATION share/icons/hicolor/scalable/apps
        RENAME ${id}.svg COMPONENT app)
foreach(size 16 32 48 64 128 256)
  install(FILES packaging/icons/${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps
          RENAME ${id}.png COMPONENT app)
endforeach()
