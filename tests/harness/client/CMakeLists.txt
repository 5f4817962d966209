tandem_tests(client client)
