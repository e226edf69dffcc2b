add_layer(publish USES render inspect LIBRARIES PkgConfig::zip)
target_compile_definitions(publish PRIVATE MAZEBOOK_VERSION="${PROJECT_VERSION}")
