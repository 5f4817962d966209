find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
tandem_library(logging USES support BUSY logging PRIVATE SQLiteCpp SQLite::SQLite3)
