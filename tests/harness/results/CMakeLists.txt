tandem_tests(results results pilot editor_models)
