if(EMSCRIPTEN)
  set_source_files_properties(file/file_editor.cpp PROPERTIES HEADER_FILE_ONLY ON)  # The browser client opens no files.
endif()
tandem_library(client USES protocol)
