tandem_tests(server pilot editor_models)
