tandem_library(reports USES analysis)
