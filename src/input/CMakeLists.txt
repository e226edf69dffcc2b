add_layer(input USES base LIBRARIES nlohmann_json::nlohmann_json csv::csv)
