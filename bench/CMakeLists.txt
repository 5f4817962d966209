add_executable(arena_bench EXCLUDE_FROM_ALL arena/main.cpp)
target_link_libraries(arena_bench PRIVATE tandem_client)

if(EMSCRIPTEN)
  target_link_options(arena_bench PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
else()
  add_executable(editor_bench EXCLUDE_FROM_ALL editor/main.cpp)
  target_link_libraries(editor_bench PRIVATE tandem_ui)
endif()
