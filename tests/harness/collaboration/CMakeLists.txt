tandem_tests(collaboration pilot editor_models)
