tengen_add_plugin(rules-new-zealand tengen-referee)
