add_layer(spec USES puzzle printing)
