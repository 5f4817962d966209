tandem_library(protocol USES study BUSY protocol)
