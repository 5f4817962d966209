add_library(tandem_calibration STATIC EXCLUDE_FROM_ALL coverage.cpp false_positives.cpp on_rows.cpp scenario.cpp)
target_link_libraries(tandem_calibration PUBLIC tandem_reports)
target_compile_options(tandem_calibration PRIVATE -O2)  # It draws millions of values, even in a test.
tandem_compile_in_units(tandem_calibration)

find_package(Threads REQUIRED)
add_executable(calibration_bench EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(calibration_bench PRIVATE tandem_calibration Threads::Threads)
tandem_compile_in_units(calibration_bench)
