tandem_find_library(xlsxwriter xlsxwriter.h)
tandem_find_library(readstat readstat.h)
tandem_library(reports USES analysis PRIVATE readstat::readstat xlsxwriter::xlsxwriter)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tandem)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/formats/reproduce.R ${PROJECT_BINARY_DIR}/share/tandem/reproduce.R SYMBOLIC)
