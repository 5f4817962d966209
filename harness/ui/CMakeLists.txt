include(dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS widgets/*.cpp editor/*.cpp screens/*.cpp console/*.cpp replay/*.cpp)
add_library(tandem_ui STATIC ${sources})
tandem_compile_in_units(tandem_ui console editor editor/game editor/scenery editor/stubs editor/team replay screens)
target_link_libraries(tandem_ui PUBLIC tandem_client imgui PRIVATE md4c)

add_subdirectory(platform)
