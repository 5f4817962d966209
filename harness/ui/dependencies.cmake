# Dear ImGui is built from source, because the browser needs it as WebAssembly.
set(IMGUI_DIR $ENV{HOME}/.cache/tandem/imgui-1.90.1 CACHE PATH "The source of Dear ImGui 1.90.1")
if(NOT EXISTS ${IMGUI_DIR}/imgui.cpp)
  message(FATAL_ERROR "${IMGUI_DIR}/imgui.cpp is missing. Run scripts/run to fetch it, or set IMGUI_DIR.")
endif()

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
