add_layer(maze USES art)
