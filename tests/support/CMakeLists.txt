tandem_tests(support support)
