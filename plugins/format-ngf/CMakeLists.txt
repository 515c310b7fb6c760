tengen_add_plugin(format-ngf common-format)
