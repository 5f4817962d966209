add_executable(arena_bench EXCLUDE_FROM_ALL arena/main.cpp)
target_link_libraries(arena_bench PRIVATE tandem_client)

if(EMSCRIPTEN)
  target_link_options(arena_bench PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
else()
  add_executable(replay_bench EXCLUDE_FROM_ALL replay/main.cpp)
  target_link_libraries(replay_bench PRIVATE tandem_editor_models)
  add_executable(trace_edits text/trace_edits.cpp)  # A test uses it too.
  target_link_libraries(trace_edits PRIVATE tandem_tasks)
  set_target_properties(trace_edits PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TANDEM_TESTS}>>)
  add_executable(text_seek_bench EXCLUDE_FROM_ALL text/seek.cpp)
  target_link_libraries(text_seek_bench PRIVATE tandem_allocator tandem_editor_models)
  add_executable(editor_bench EXCLUDE_FROM_ALL editor/main.cpp)
  target_link_libraries(editor_bench PRIVATE tandem_ui)
  find_package(Boost 1.81 REQUIRED)
  file(GLOB generator CONFIGURE_DEPENDS server/generator/*.cpp)
  add_executable(load_generator EXCLUDE_FROM_ALL ${generator})
  target_link_libraries(load_generator PRIVATE tandem_protocol Boost::headers)
  tandem_compile_in_units(load_generator)
  set_source_files_properties(server/generator/boost_json.cpp server/generator/network.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # These are slow to compile, and seldom change.
endif()
