tandem_tests(results results)
