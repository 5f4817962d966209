find_library(XLSXWRITER xlsxwriter REQUIRED)
tandem_library(reports USES analysis PRIVATE ${XLSXWRITER})

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tandem)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/reproduce.R ${PROJECT_BINARY_DIR}/share/tandem/reproduce.R SYMBOLIC)
