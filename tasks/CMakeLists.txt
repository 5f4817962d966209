if(EMSCRIPTEN)
  # The browser client opens no files.
  file(GLOB file_sources tree/xml/*.cpp story/translators/*.cpp)
  set_source_files_properties(${file_sources} PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(pugixml REQUIRED)
  set(xml_library pugixml::pugixml)
endif()
tandem_library(tasks USES support UNITS arena scene story text tree tree/nodes tree/xml BUSY arena nodes tasks text
  PRIVATE ${xml_library})
# By itself, so that a program can be linked with another list.
set_source_files_properties(crafts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
