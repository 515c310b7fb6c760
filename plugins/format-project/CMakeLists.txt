tengen_add_plugin(format-project common-format PkgConfig::CJSON)
