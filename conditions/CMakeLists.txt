tandem_library(conditions USES tasks BUSY conditions)
