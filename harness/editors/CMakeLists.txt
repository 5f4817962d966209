# What is in a folder called model needs no window.
file(GLOB models CONFIGURE_DEPENDS */model/*.cpp)
add_library(tandem_editor_models STATIC ${models})
tandem_compile_in_units(tandem_editor_models)
target_link_libraries(tandem_editor_models PUBLIC tandem_client)

if(TANDEM_WINDOW)
  file(GLOB_RECURSE panels CONFIGURE_DEPENDS *.cpp)
  list(REMOVE_ITEM panels ${models})
  file(GLOB crafts LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
  add_library(tandem_editors STATIC ${panels})
  tandem_compile_in_units(tandem_editors ${crafts} common/game common/team)
  target_link_libraries(tandem_editors PUBLIC tandem_editor_models tandem_widgets)
endif()
