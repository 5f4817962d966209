tandem_library(client USES protocol)
