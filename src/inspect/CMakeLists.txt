add_layer(inspect USES printing LIBRARIES PkgConfig::qpdf)
