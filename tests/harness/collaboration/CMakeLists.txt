tandem_tests(collaboration pilot)
