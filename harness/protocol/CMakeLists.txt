tandem_library(protocol USES study)
