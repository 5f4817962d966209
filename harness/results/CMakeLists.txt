find_library(MD4C_HTML md4c-html REQUIRED)
find_package(OpenSSL REQUIRED)
tandem_library(results USES study logging reports PRIVATE ${MD4C_HTML} OpenSSL::Crypto)
