tandem_library(pilot USES editor_models server)
