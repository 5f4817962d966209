if(NOT TANDEM_WINDOW)
  return()
endif()

file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
foreach(test IN LISTS tests)
  get_filename_component(name ${test} NAME_WE)
  add_test(NAME e2e.${name} COMMAND node --test ${test} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(e2e.${name} PROPERTIES
    ENVIRONMENT TANDEM_BUILD=${PROJECT_BINARY_DIR} LABELS e2e TIMEOUT 1800)
endforeach()
