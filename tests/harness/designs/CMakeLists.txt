tandem_tests(designs pilot editor_models results)
