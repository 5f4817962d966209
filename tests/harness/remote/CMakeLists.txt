tandem_tests(remote pilot results)
