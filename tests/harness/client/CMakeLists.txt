tandem_tests(client editor_models archive)
