tengen_add_plugin(format-sgf common-format)
