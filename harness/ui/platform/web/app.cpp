// The browser's side of this is page.js.

#include <GLFW/glfw3.h>
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <memory>
#include <utility>

#include "harness/ui/platform/participant.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/files.hpp"

namespace tandem::ui {
namespace {

using emscripten::val;

constexpr auto font_folder = "/fonts";

class BrowserHost final : public Host {
 public:
  explicit BrowserHost(val page) : page_{std::move(page)} {}

  void send(const std::string& frame) override { page_.call<void>("send", frame); }
  void remember(const std::string& text) override { page_.call<void>("remember", text); }
  std::string recall() override { return page_.call<std::string>("recall"); }
  std::string new_token() override { return page_.call<std::string>("newToken", token_digits); }
  std::string parameter(const std::string& name) override { return page_.call<std::string>("parameter", name); }
  Device device() override {
    const val device = page_.call<val>("device");
    return {.browser = device["browser"].as<std::string>(),
            .width = device["width"].as<int>(),
            .height = device["height"].as<int>()};
  }

 private:
  val page_;
};

class App {
 public:
  explicit App(val page) : page_{std::move(page)} {
    if (page_["underTest"].as<bool>()) probe::enable();
    glfwSetCharCallback(window_.handle(), nullptr);  // Text comes from the page, which also sees input methods.
    preferences().reduced_motion = page_["prefersReducedMotion"].as<bool>();
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = page_["isApple"].as<bool>();
    io.UserData = this;
    io.GetClipboardTextFn = [](void*) { return self().clipboard_.c_str(); };
    io.SetClipboardTextFn = [](void*, const char* text) { self().page_.call<void>("copy", std::string{text}); };
    io.SetPlatformImeDataFn = [](ImGuiViewport*, ImGuiPlatformImeData* caret) {
      self().page_.call<void>("placeCaret", caret->InputPos.x, caret->InputPos.y);
    };
  }

  void connected() { visitor_->connected(); }
  void received(const std::string& frame) { visitor_->received(frame); }
  /// Milliseconds until the next attempt, or null for none.
  val disconnected() {
    const std::optional<Duration> delay = visitor_->disconnected();
    return delay ? val{static_cast<int>(delay->count())} : val::null();
  }

  void type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    window_.wake();
  }
  void paste(const std::string& text) { clipboard_ = text; }

  void add_fallback_font(const std::string& bytes) {
    write_file(std::filesystem::path{font_folder} / Fonts::fallback_file, bytes);
    window_.fonts().use_fallback();
  }

  void resize(int width, int height) { glfwSetWindowSize(window_.handle(), width, height); }

  void frame() {
    if (!visitor_->frame()) return;
    page_.call<void>("setCursor", ImGui::GetMouseCursor());
    if (window_.fonts().needs_fallback()) page_.call<void>("fetchFont", std::string{Fonts::fallback_file});
    if (const auto link = take_clicked_link()) page_.call<void>("openLink", *link);
    if (probe::enabled()) page_.call<void>("report", probe::take_report(window_.settled()));
  }

 private:
  static App& self() { return *static_cast<App*>(ImGui::GetIO().UserData); }

  val page_;
  Window window_{font_folder};
  BrowserHost host_{page_};
  std::unique_ptr<Visitor> visitor_ =
      std::make_unique<Participant>(window_, host_, [this] { page_.call<void>("chime"); });
  std::string clipboard_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(tandem) {
  emscripten::class_<App>("App")
      .constructor<val>()
      .function("connected", &App::connected)
      .function("received", &App::received)
      .function("disconnected", &App::disconnected)
      .function("type", &App::type)
      .function("paste", &App::paste)
      .function("addFallbackFont", &App::add_fallback_font)
      .function("resize", &App::resize)
      .function("frame", &App::frame);
}

}  // namespace tandem::ui
