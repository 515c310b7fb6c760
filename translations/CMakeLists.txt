# The app looks for its catalogues in ../share/tengen/translations.
tengen_glob(catalogues tengen_*.ts)
set(folder "${PROJECT_BINARY_DIR}/share/tengen/translations")

# lrelease runs on the machine that builds, and any Qt 6's will do.
find_package(Qt6 6.2 REQUIRED COMPONENTS Core)
find_program(TENGEN_LRELEASE NAMES lrelease-qt6 lrelease6 lrelease NAMES_PER_DIR
  HINTS "${QT_HOST_PATH}/lib/qt6/bin" "${QT_HOST_PATH}/bin"
        "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS}"
        /usr/lib/qt6/bin
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(compiled "")
foreach(catalogue IN LISTS catalogues)
  get_filename_component(name "${catalogue}" NAME_WE)
  add_custom_command(OUTPUT "${folder}/${name}.qm"
    COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
    COMMAND "${TENGEN_LRELEASE}" -silent -nounfinished "${catalogue}" -qm "${folder}/${name}.qm"
    DEPENDS "${catalogue}"
    COMMENT "Compiling ${name}.ts"
    VERBATIM)
  list(APPEND compiled "${folder}/${name}.qm")
endforeach()
add_custom_target(tengen-translations ALL DEPENDS ${compiled})
add_dependencies(tengen-runtime tengen-translations)
