tengen_add_plugin(opponent-gtp tengen-os m)
