if(EMSCRIPTEN)  # The browser client reads no folder.
  set_source_files_properties(definition/checked_study.cpp definition/study_files.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(OpenSSL REQUIRED)
  set(crypto OpenSSL::Crypto)
endif()
tandem_library(study USES conditions UNITS reading items steps measures PRIVATE ${crypto})
