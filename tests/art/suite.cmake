add_suite(art art nlohmann_json::nlohmann_json)
