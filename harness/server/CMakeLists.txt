find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
tandem_library(server USES protocol logging results archive PRIVATE Boost::headers OpenSSL::Crypto ${ZIP_LIBRARY})
set_source_files_properties(edge.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Beast is slow to compile.
