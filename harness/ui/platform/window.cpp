#include "harness/ui/platform/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/result.hpp"

namespace tandem::ui {
namespace {

/// One frame to act on input, one to show the result, and one for what ImGui lays out a frame late.
constexpr int frames_to_settle = 3;

GLFWwindow* open_window() {
  if (glfwInit() == GLFW_FALSE) {
    throw Refusal{"Cannot open a display. Run this on a desktop. A study's links also open in a browser."};
  }
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(1280, 720, "Tandem", nullptr, nullptr);
  if (window == nullptr) {
    throw Refusal{"Cannot open an OpenGL window. Install a graphics driver. A study's links also open in a browser."};
  }
  glfwMakeContextCurrent(window);
  return window;
}

template <typename T>
std::size_t hash_of(const ImVector<T>& values) {
  const auto* bytes = reinterpret_cast<const char*>(values.Data);
  return std::hash<std::string_view>{}({bytes, static_cast<std::size_t>(values.size_in_bytes())});
}

std::size_t hash_of(const ImDrawData& drawing) {
  std::size_t hash = 1;
  for (const ImDrawList* list : drawing.CmdLists)
    hash = (hash * 31) + hash_of(list->VtxBuffer) + hash_of(list->CmdBuffer);
  return hash;
}

bool any_key_down() {
  return std::ranges::any_of(ImGui::GetIO().KeysData, [](const ImGuiKeyData& key) { return key.Down; });
}

}  // namespace

Window::Window(const std::filesystem::path& font_folder) : handle_{open_window()}, fonts_{font_folder} {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  // The canvas takes a press only where the pointer was a frame earlier. For a touch screen, ImGui sees to that.
  ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
  apply_theme();
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  ImGui_ImplOpenGL3_Init();
  surface_ = surface();
  fonts_.refresh(surface_.density);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
  glfwSetWindowUserPointer(handle_, this);
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* uncovered) {
    Window& self = *static_cast<Window*>(glfwGetWindowUserPointer(uncovered));
    self.painted_ = 0;
    self.wake();
  });
  wake();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::set_title(const std::string& words) {
  if (std::exchange(title_, words) == words) return;
  glfwSetWindowTitle(handle_, (words.empty() ? "Tandem" : words + " - Tandem").c_str());
}

void Window::ask_for_attention() { glfwRequestWindowAttention(handle_); }

bool Window::has_input() { return !ImGui::GetCurrentContext()->InputEventsTrail.empty(); }

bool Window::input_waits() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

void Window::wake() { frames_owed_ = frames_to_settle; }

bool Window::settled() const { return frames_owed_ == 0 && !input_waits(); }

bool Window::frame(const std::function<void()>& content) {
  if (input_waits()) wake();
  const Surface before = std::exchange(surface_, surface());
  const bool new_glyphs = fonts_.refresh(surface_.density);
  if (new_glyphs) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  if (surface_ != before || new_glyphs) {
    painted_ = 0;
    wake();
  }
  const auto now = std::chrono::steady_clock::now();
  if (!busy() && now - last_frame_ < idle_interval) return false;
  last_frame_ = now;
  frames_owed_ = std::max(frames_owed_ - 1, 0);

  begin_frame();
  content();
  require_typed_characters();
  ImGui::Render();
  moving_ = take_animation_request() || any_key_down();
  if (!painting_) return true;
  const std::size_t drawn = hash_of(*ImGui::GetDrawData());
  if (std::exchange(painted_, drawn) != drawn) paint();
  return true;
}

Window::Surface Window::surface() const {
  Surface now;
  glfwGetFramebufferSize(handle_, &now.width, &now.height);
  glfwGetWindowContentScale(handle_, &now.density, nullptr);
  return now;
}

void Window::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  use_logical_pixels();
  ImGui::NewFrame();
}

/// A browser measures a window in logical pixels already, but X11 in device pixels.
void Window::use_logical_pixels() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  const float shrink = context.IO.DisplayFramebufferScale.x / surface_.density;
  if (shrink > 0.99F) return;
  context.IO.DisplaySize *= shrink;
  context.IO.DisplayFramebufferScale /= shrink;
  for (ImGuiInputEvent& event : context.InputEventsQueue) {
    if (event.Type != ImGuiInputEventType_MousePos || event.EventId < first_unscaled_event_) continue;
    event.MousePos.PosX *= shrink;
    event.MousePos.PosY *= shrink;
  }
  first_unscaled_event_ = context.InputEventsNextEventId;
}

void Window::require_typed_characters() {
  const ImGuiInputTextState& field = ImGui::GetCurrentContext()->InputTextState;
  for (int index = 0; index < field.CurLenW; ++index) fonts_.require(field.TextW[index]);
}

void Window::paint() {
  const ImVec4 clear = ImGui::ColorConvertU32ToFloat4(colour::background);
  glViewport(0, 0, surface_.width, surface_.height);
  glClearColor(clear.x, clear.y, clear.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(handle_);
}

}  // namespace tandem::ui
