add_executable(editor_bench EXCLUDE_FROM_ALL editor/main.cpp)
target_link_libraries(editor_bench PRIVATE tandem_ui)
