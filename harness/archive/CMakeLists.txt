tandem_library(archive USES protocol logging results)
