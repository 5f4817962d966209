tandem_library(pilot USES client server)
