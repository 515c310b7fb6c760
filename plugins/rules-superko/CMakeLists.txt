tengen_add_plugin(rules-superko tengen-referee)
