tandem_library(results USES study logging reports)
