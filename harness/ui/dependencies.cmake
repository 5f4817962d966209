# Dear ImGui and MD4C are built from source, because the browser needs them as WebAssembly.
enable_language(C)

set(IMGUI_DIR $ENV{HOME}/.cache/tandem/imgui-1.90.1 CACHE PATH "The source of Dear ImGui 1.90.1")
set(MD4C_DIR $ENV{HOME}/.cache/tandem/md4c-0.5.2 CACHE PATH "The source of MD4C 0.5")
foreach(source ${IMGUI_DIR}/imgui.cpp ${MD4C_DIR}/src/md4c.c)
  if(NOT EXISTS ${source})
    message(FATAL_ERROR "${source} is missing. Run scripts/run to fetch it, or set IMGUI_DIR and MD4C_DIR.")
  endif()
endforeach()

set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
  backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM sources PREPEND ${IMGUI_DIR}/)
add_library(imgui STATIC ${sources})
target_include_directories(imgui SYSTEM PUBLIC ${IMGUI_DIR} ${IMGUI_DIR}/backends ${IMGUI_DIR}/misc/cpp)
target_compile_definitions(imgui PUBLIC
  IMGUI_DEFINE_MATH_OPERATORS=
  IMGUI_USE_WCHAR32         # Otherwise a typed emoji is lost.
  IMGUI_ENABLE_TEST_ENGINE  # The hooks that widgets/probe.cpp defines.
  IMGUI_DISABLE_DEBUG_TOOLS)

add_library(md4c STATIC ${MD4C_DIR}/src/md4c.c ${MD4C_DIR}/src/entity.c)
target_include_directories(md4c SYSTEM PUBLIC ${MD4C_DIR}/src)
