tandem_tests(fuzz fuzz)
