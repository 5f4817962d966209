find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL REQUIRED)
tandem_library(server USES protocol logging reports PRIVATE Boost::headers OpenSSL::Crypto)
set_source_files_properties(edge.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Beast is slow to compile.
