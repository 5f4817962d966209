tandem_library(conditions USES tasks)
