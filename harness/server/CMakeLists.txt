find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL REQUIRED)
tandem_library(server USES protocol logging reports PRIVATE Boost::headers OpenSSL::Crypto)
