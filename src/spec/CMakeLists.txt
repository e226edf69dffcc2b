add_layer(spec USES puzzle printing)
include(${PROJECT_SOURCE_DIR}/cmake/Labels.cmake)
list_labels()
