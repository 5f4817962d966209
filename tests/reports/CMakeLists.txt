tandem_tests(reports reports)
add_test(NAME Report.every_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/every_test.py $<TARGET_FILE:tandem>)
