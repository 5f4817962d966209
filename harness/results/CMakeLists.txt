find_package(OpenSSL REQUIRED)
tandem_library(results USES study logging reports UNITS activity privacy report PRIVATE OpenSSL::Crypto)
