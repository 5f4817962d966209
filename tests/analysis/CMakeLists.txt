tandem_tests(analysis analysis)
tandem_find_library(zip zip.h)
tandem_find_library(readstat readstat.h)
target_link_libraries(analysis_tests PRIVATE readstat::readstat zip::zip)
add_test(NAME Analyze.troubled_tables COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/troubled_tables.py $<TARGET_FILE:tandem>)
add_test(NAME Analyze.further_tests COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/further_tests.py $<TARGET_FILE:tandem>)

# Cases computed with R, where a copy of them lies beside the checkout.
find_program(REFERENCE_CHECK check PATHS ${PROJECT_SOURCE_DIR}/../shared/reference NO_DEFAULT_PATH NO_CACHE)
if(REFERENCE_CHECK)
  add_test(NAME Reference.statistics COMMAND ${REFERENCE_CHECK} $<TARGET_FILE:tandem>)
  cmake_path(REPLACE_FILENAME REFERENCE_CHECK model-cases OUTPUT_VARIABLE model_cases)
  add_test(NAME Reference.models COMMAND ${REFERENCE_CHECK} $<TARGET_FILE:tandem> ${model_cases})
endif()

# Tables from other people's tools, likewise.
set(sample_tables ${PROJECT_SOURCE_DIR}/../shared/samples/tables)
if(EXISTS ${sample_tables})
  add_test(NAME Samples.tables COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sample_tables.py $<TARGET_FILE:tandem> ${sample_tables})
endif()
