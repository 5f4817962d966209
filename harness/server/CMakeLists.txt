find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL REQUIRED)
tandem_find_library(zip zip.h)
tandem_library(server USES protocol logging results archive PRIVATE Boost::headers OpenSSL::Crypto zip::zip)
set_source_files_properties(edge.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Beast is slow to compile.
