tandem_tests(study study)
