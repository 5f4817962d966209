if(TANDEM_WINDOW)
  tandem_tests(screens ui pilot)
endif()
