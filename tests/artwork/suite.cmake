add_suite(artwork render)
