tandem_tests(analysis analysis)

# Cases computed with R, where a copy of them lies beside the checkout.
find_program(REFERENCE_CHECK check PATHS ${PROJECT_SOURCE_DIR}/../shared/reference NO_DEFAULT_PATH NO_CACHE)
if(REFERENCE_CHECK)
  foreach(family describe anova t friedman paper)
    add_test(NAME Reference.${family} COMMAND ${REFERENCE_CHECK} $<TARGET_FILE:tandem> --only ${family}-*)
  endforeach()
endif()
