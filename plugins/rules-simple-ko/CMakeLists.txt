tengen_add_plugin(rules-simple-ko tengen-referee)
