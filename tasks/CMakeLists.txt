if(EMSCRIPTEN)
  # The browser client opens no files.
  file(GLOB xml_sources tree/xml/*.cpp)
  set_source_files_properties(${xml_sources} PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(pugixml REQUIRED)
  set(xml_library pugixml::pugixml)
endif()
tandem_library(tasks USES support UNITS arena near_misses scene tree/nodes tree/xml PRIVATE ${xml_library})
