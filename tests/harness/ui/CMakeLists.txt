if(TANDEM_WINDOW)
  tandem_tests(ui ui pilot)
endif()
