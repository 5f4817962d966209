find_package(OpenSSL REQUIRED)
tandem_find_library(zip zip.h)
tandem_library(server USES protocol logging results archive UNITS edge BUSY edge server
  PRIVATE OpenSSL::Crypto zip::zip)
