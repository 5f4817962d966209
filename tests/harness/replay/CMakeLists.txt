tandem_tests(replay pilot editor_models archive)
