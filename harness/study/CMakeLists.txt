tandem_library(study USES conditions UNITS reading items steps measures)
