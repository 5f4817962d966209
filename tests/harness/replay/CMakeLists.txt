tandem_tests(replay pilot archive)
