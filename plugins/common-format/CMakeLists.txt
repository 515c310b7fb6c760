find_package(Iconv REQUIRED)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)

tengen_glob(sources *.c)
add_library(common-format STATIC ${sources})
target_include_directories(common-format PUBLIC ..)
target_link_libraries(common-format PUBLIC tengen-kit PRIVATE Iconv::Iconv PkgConfig::UCHARDET)
