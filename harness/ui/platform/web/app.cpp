// The browser's side of this is page.js.

#include <GLFW/glfw3.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <emscripten/val.h>

#include <memory>
#include <utility>

#include "harness/ui/platform/visitor.hpp"
#include "harness/ui/platform/web/by_hand.hpp"
#include "harness/ui/platform/web/gestures.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/files.hpp"

namespace tandem::ui {
namespace {

using emscripten::val;

constexpr auto font_folder = "/fonts";

class BrowserHost final : public Platform {
 public:
  explicit BrowserHost(val page) : page_{std::move(page)} {}

  void send(const std::string& frame) override { page_.call<void>("send", frame); }
  bool remember(const std::string& text) override { return page_.call<bool>("remember", identity(), text); }
  std::string recall() override { return page_.call<std::string>("recall", identity()); }
  std::string new_token() override { return page_.call<std::string>("newToken", token_digits); }
  std::string parameter(const std::string& name) override { return page_.call<std::string>("parameter", name); }
  Device device() override {
    const val device = page_.call<val>("device");
    return {.browser = device["browser"].as<std::string>(),
            .width = device["width"].as<int>(),
            .height = device["height"].as<int>(),
            .touch_only = device["touchOnly"].as<bool>()};
  }

  void chime() override { page_.call<void>("chime"); }
  void open_tab(const std::string& address) override {
    if (!page_.call<bool>("openLink", address)) offer_to_open(address);
  }
  void go_to(const std::string& address) override { page_.call<void>("goTo", address); }
  std::string download(const std::string& name, const std::string& text) override {
    page_.call<void>("download", name, text);
    return {};
  }

 private:
  std::string identity() {
    return identity_in_link([this](const std::string& name) { return parameter(name); });
  }

  val page_;
};

class App {
 public:
  explicit App(val page) : page_{std::move(page)} {
    if (page_["underTest"].as<bool>()) probe::enable();
    glfwSetCharCallback(window_.handle(), nullptr);  // Text comes from the page, which also sees input methods.
    if (!preferences().motion_chosen) preferences().reduced_motion = page_["prefersReducedMotion"].as<bool>();
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = page_["isApple"].as<bool>();
    io.UserData = this;
    io.GetClipboardTextFn = [](void*) { return self().clipboard_.c_str(); };
    io.SetClipboardTextFn = [](void*, const char* text) { self().copy(text); };
    io.SetPlatformImeDataFn = [](ImGuiViewport*, ImGuiPlatformImeData* caret) {
      self().page_.call<void>("placeCaret", caret->InputPos.x, caret->InputPos.y);
    };
    // The browser asks in words of its own.
    const auto ask_before_closing = [](int, const void*, void*) -> const char* {
      return self().visitor_->should_stay_open() ? "Stay?" : nullptr;
    };
    emscripten_set_beforeunload_callback(nullptr, ask_before_closing);
    during_gestures([this] { act_on_input(); });
  }

  void connected() { visitor_->connected(); }
  void received(const std::string& frame) { visitor_->received(frame); }
  /// Milliseconds until the next attempt, or null for none.
  val disconnected() {
    const std::optional<Duration> delay = visitor_->disconnected();
    return delay ? val{static_cast<int>(delay->count())} : val::null();
  }

  /// A line that is silent for longer has missed two heartbeats, and is dead.
  static int longest_silence_ms() { return static_cast<int>(Duration{heartbeat_interval}.count() * 5 / 2); }

  void attend(bool focused, bool hidden) { visitor_->attend({.focused = focused, .hidden = hidden}); }

  void type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    window_.wake();
  }
  void paste(const std::string& text) { clipboard_ = text; }

  void add_fallback_font(const std::string& file, const std::string& bytes) {
    write_file(std::filesystem::path{font_folder} / file, bytes);
    window_.fonts().use_fallback(file);
  }

  void resize(int width, int height) { glfwSetWindowSize(window_.handle(), width, height); }

  void frame() {
    if (!visitor_->frame()) return;
    page_.call<void>("setCursor", ImGui::GetMouseCursor());
    for (const std::string_view file : window_.fonts().wanted_fallbacks())
      page_.call<void>("fetchFont", std::string{file});
    if (const auto link = take_clicked_link()) host_.open_tab(*link);
    if (probe::enabled()) page_.call<void>("report", probe::take_report(window_.settled()));
  }

 private:
  static App& self() { return *static_cast<App*>(ImGui::GetIO().UserData); }

  /// ImGui takes a quick click in several frames. They are left for the next animation frame to paint.
  void act_on_input() {
    window_.set_painting(false);
    while (Window::input_waits()) frame();
    window_.set_painting(true);
  }

  void copy(const std::string& text) {
    const bool copied = page_.call<bool>("copy", text);
    clipboard_ = copied ? text : "";
    if (!copied) offer_to_copy(text);
  }

  val page_;
  Window window_{font_folder};
  BrowserHost host_{page_};
  std::unique_ptr<Visitor> visitor_ = visitor_at(page_["address"].as<std::string>(), window_, host_);
  std::string clipboard_;  ///< What was last copied or pasted here: a page may not read the clipboard unasked.
};

}  // namespace

EMSCRIPTEN_BINDINGS(tandem) {
  emscripten::class_<App>("App")
      .constructor<val>()
      .function("connected", &App::connected)
      .function("received", &App::received)
      .function("disconnected", &App::disconnected)
      .class_function("longestSilenceMs", &App::longest_silence_ms)
      .function("attend", &App::attend)
      .function("type", &App::type)
      .function("paste", &App::paste)
      .function("addFallbackFont", &App::add_fallback_font)
      .function("resize", &App::resize)
      .function("frame", &App::frame);
}

}  // namespace tandem::ui
