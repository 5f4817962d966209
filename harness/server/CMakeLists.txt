find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL REQUIRED)
tandem_find_library(zip zip.h)
tandem_library(server USES protocol logging results archive UNITS edge
  PRIVATE Boost::headers OpenSSL::Crypto zip::zip)
