find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(OpenSSL REQUIRED)
tandem_library(pilot USES client server UNITS partners PRIVATE Boost::url OpenSSL::SSL)
set_source_files_properties(partners/http_post.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Beast is slow to compile.
# A false alarm in Asio's coroutines: GCC bug 109224.
set_source_files_properties(partners/http_post.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-mismatched-new-delete>)
