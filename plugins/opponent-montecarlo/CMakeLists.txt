tengen_add_plugin(opponent-montecarlo tengen-os m)
