tandem_tests(console pilot editor_models)
