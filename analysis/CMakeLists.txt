find_package(Boost 1.81 REQUIRED)
find_package(Eigen3 3.4 REQUIRED)
find_package(EXPAT REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
tandem_library(analysis USES support
  PRIVATE Boost::headers Eigen3::Eigen EXPAT::EXPAT ${CSV_LIBRARY} ${UTF8PROC_LIBRARY} ${ZIP_LIBRARY})
