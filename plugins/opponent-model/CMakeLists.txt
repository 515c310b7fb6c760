pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl>=7.66)
tengen_add_plugin(opponent-model tengen-os PkgConfig::CJSON PkgConfig::CURL)
