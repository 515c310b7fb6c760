tengen_add_plugin(format-gib common-format)
