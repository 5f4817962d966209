tandem_library(support)
