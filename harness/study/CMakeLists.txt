if(EMSCRIPTEN)  # The browser client reads no study, and decides nothing.
  file(GLOB_RECURSE servers flow/*.cpp measures/*.cpp reading/*.cpp rules/*.cpp steps/*.cpp)
  set_source_files_properties(${servers} definition/checked_study.cpp definition/study_files.cpp
    events/resolved_study.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(OpenSSL REQUIRED)
  set(crypto OpenSSL::Crypto)
endif()
tandem_library(study USES conditions UNITS reading items steps measures BUSY study PRIVATE ${crypto})
# A source that does not see an enum's names would write it as a number, and the linker may use that code everywhere.
target_compile_definitions(tandem_study PRIVATE JSON_DISABLE_ENUM_SERIALIZATION=1)
