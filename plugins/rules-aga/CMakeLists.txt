tengen_add_plugin(rules-aga tengen-referee)
