tandem_library(support BUSY support PRIVATE md4c)
