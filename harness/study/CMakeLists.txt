tandem_library(study USES conditions)
