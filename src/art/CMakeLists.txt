add_layer(art USES input)
