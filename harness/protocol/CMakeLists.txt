tandem_library(protocol USES study BUSY protocol)
target_compile_definitions(tandem_protocol PRIVATE JSON_DISABLE_ENUM_SERIALIZATION=1)  # As in harness/study.
