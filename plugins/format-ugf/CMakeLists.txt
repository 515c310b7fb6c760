tengen_add_plugin(format-ugf common-format)
