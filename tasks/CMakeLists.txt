if(EMSCRIPTEN)
  # The browser client opens no files.
  file(GLOB xml_sources xml/*.cpp)
  set_source_files_properties(${xml_sources} PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(pugixml REQUIRED)
  set(xml_library pugixml::pugixml)
endif()
tandem_library(tasks USES support PRIVATE ${xml_library})
