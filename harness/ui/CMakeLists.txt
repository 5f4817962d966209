include(dependencies.cmake)

file(GLOB widgets CONFIGURE_DEPENDS widgets/*.cpp)
add_library(tandem_widgets STATIC ${widgets})
tandem_compile_in_units(tandem_widgets)
target_link_libraries(tandem_widgets PUBLIC tandem_tasks imgui PRIVATE md4c)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS screens/*.cpp console/*.cpp replay/*.cpp)
add_library(tandem_ui STATIC ${sources})
tandem_compile_in_units(tandem_ui console replay screens)
target_link_libraries(tandem_ui PUBLIC tandem_editors)

add_subdirectory(platform)
