tandem_tests(crafts pilot editor_models results archive)
