add_layer(layout USES book LIBRARIES zint::zint)
