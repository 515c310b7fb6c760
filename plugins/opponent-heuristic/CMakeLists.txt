tengen_add_plugin(opponent-heuristic tengen-os)
