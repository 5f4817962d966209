tandem_tests(pilot pilot results)
