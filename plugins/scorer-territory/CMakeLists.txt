tengen_add_plugin(scorer-territory tengen-referee)
