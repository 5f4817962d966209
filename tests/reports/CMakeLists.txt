tandem_tests(reports reports)
