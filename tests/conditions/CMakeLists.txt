tandem_tests(conditions conditions)
