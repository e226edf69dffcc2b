add_layer(base LIBRARIES PkgConfig::glib TBB::tbb)
embed_folder(base project_files ${PROJECT_SOURCE_DIR} LICENSE licences/*.txt configs/*.json templates/*.json templates/*/*.json templates/*/*.svg)
embed_folder(base english_messages ${PROJECT_SOURCE_DIR}/messages/en *.txt)
