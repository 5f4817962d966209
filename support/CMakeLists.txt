tandem_library(support PRIVATE md4c)
