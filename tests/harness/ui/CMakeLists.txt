if(TANDEM_WINDOW)
  tandem_tests(ui editors)
endif()
