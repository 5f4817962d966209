tandem_tests(partners pilot editor_models results)
