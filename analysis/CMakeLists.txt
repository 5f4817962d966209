find_package(Eigen3 REQUIRED)  # 3.4 or later, but Eigen matches only its own major version.
find_package(EXPAT REQUIRED)
tandem_find_library(csv csv.h)
tandem_find_library(nlopt nlopt.h)
tandem_find_library(readstat readstat.h)
tandem_find_library(utf8proc utf8proc.h)
tandem_find_library(zip zip.h)
tandem_library(analysis USES support UNITS models reading shaping BUSY analysis models reading shaping
  PRIVATE Eigen3::Eigen EXPAT::EXPAT csv::csv nlopt::nlopt readstat::readstat utf8proc::utf8proc zip::zip)
