find_package(Boost 1.81 REQUIRED)
find_package(Eigen3 3.4 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
tandem_library(analysis USES support PRIVATE Boost::headers Eigen3::Eigen ${CSV_LIBRARY})
