tandem_tests(remote pilot editor_models results)
