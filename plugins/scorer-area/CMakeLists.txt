tengen_add_plugin(scorer-area tengen-referee)
