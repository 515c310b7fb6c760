tengen_add_plugin(rules-capture tengen-referee)
