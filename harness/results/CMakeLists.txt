tandem_find_library(md4c-html md4c-html.h)
find_package(OpenSSL REQUIRED)
tandem_library(results USES study logging reports UNITS activity privacy report
  PRIVATE md4c-html::md4c-html OpenSSL::Crypto)
