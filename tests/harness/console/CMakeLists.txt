tandem_tests(console pilot)
