tandem_tests(server pilot)
