tandem_tests(tasks tasks)
