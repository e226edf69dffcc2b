add_layer(puzzle USES maze)
