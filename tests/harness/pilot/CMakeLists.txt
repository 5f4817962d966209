tandem_tests(pilot pilot editor_models results)
