tandem_library(tasks USES support)
