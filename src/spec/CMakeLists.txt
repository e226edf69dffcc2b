add_layer(spec USES maze printing)
