tandem_tests(results results pilot)
