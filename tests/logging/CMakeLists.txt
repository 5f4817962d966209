find_package(SQLite3 REQUIRED)
tandem_tests(logging logging)
target_link_libraries(logging_tests PRIVATE SQLite::SQLite3)
