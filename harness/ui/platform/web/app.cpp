// The browser's side of this is page/main.ts, and page/client.ts has the types of what passes between them.

#include <GLFW/glfw3.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <emscripten/val.h>

#include <memory>
#include <utility>

#include "harness/ui/platform/researcher.hpp"
#include "harness/ui/platform/visitor.hpp"
#include "harness/ui/platform/web/gestures.hpp"
#include "harness/ui/platform/web/solo_visitor.hpp"
#include "harness/ui/platform/web/web_participant.hpp"
#include "harness/ui/platform/window.hpp"
#include "harness/ui/widgets/inlay.hpp"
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
  BrowserHost(val page, std::optional<Window>& window) : page_{std::move(page)}, window_{window} {}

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

  void changed(std::string_view text) override {
    page_.call<void>("changed");
    if (!window_) return;
    window_->fonts().require(text);
    window_->wake();
  }
  void set_title(const std::string& words) override { page_.call<void>("setTitle", words); }
  bool copy(const std::string& text) override { return page_.call<bool>("copy", text); }
  void chime() override { page_.call<void>("chime"); }
  void open_tab(const std::string& address) override { page_.call<void>("openLink", address); }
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
  std::optional<Window>& window_;
};

class App {
 public:
  explicit App(val page) : page_{std::move(page)} {
    only_app = this;
    if (page_["hasCanvas"].as<bool>()) open_window();
    const auto address = page_["address"].as<std::string>();
    if (const auto console = console_link(address)) {
      visitor_ = std::make_unique<Researcher>(host_, *console);
    } else if (const auto link = console_link(address, solo::folder)) {
      visitor_ = std::make_unique<SoloVisitor>(host_, link->secret);
    } else {
      visitor_ = std::make_unique<WebParticipant>(host_);
      participant_ = static_cast<WebParticipant*>(visitor_.get());
    }
    if (!preferences().motion_chosen) preferences().reduced_motion = page_["prefersReducedMotion"].as<bool>();
    // The browser asks in words of its own.
    const auto ask_before_closing = [](int, const void*, void*) -> const char* {
      return only_app->visitor_->should_stay_open() ? "Stay?" : nullptr;
    };
    emscripten_set_beforeunload_callback(nullptr, ask_before_closing);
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

  // The forms. The console has none.
  bool has_pages() const { return participant_ != nullptr; }
  std::string page() {
    participant_->tick();
    return participant_->page();
  }
  void act(const std::string& json) {
    if (window_) window_->fonts().require(json);
    participant_->act(json);
  }
  std::string html(const std::string& markdown) { return participant_->html(markdown); }

  // An editor that is part of the page.
  void open_work() { participant_->open_work(); }
  std::string work_news() { return participant_->work_news(); }
  void hear_work(const std::string& json) { participant_->hear_work(json); }

  // The canvas, if there is one.
  void type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    window_.value().wake();
  }
  void paste(const std::string& text) { clipboard_ = text; }
  void add_fallback_font(const std::string& file, const std::string& bytes) {
    write_file(std::filesystem::path{font_folder} / file, bytes);
    window_.value().fonts().use_fallback(file);
  }
  void resize(int width, int height) { glfwSetWindowSize(window_.value().handle(), width, height); }
  void set_inlay_height(const std::string& part, float height) {
    inlay::set_height(part, height);
    window_.value().wake();
  }
  void frame() {
    if (!is_drawing() || !window_ || !window_->frame([this] { visitor_->draw(); })) return;
    page_.call<void>("drawn", ImGui::GetMouseCursor(), inlay::take_layout());
    for (const std::string_view file : window_->fonts().wanted_fallbacks())
      page_.call<void>("fetchFont", std::string{file});
    if (const auto link = take_clicked_link()) host_.open_tab(*link);
    if (probe::enabled()) page_.call<void>("report", probe::take_report(window_->settled()));
  }

 private:
  bool is_drawing() const { return participant_ == nullptr || participant_->is_editing(); }

  void open_window() {
    const Window& window = window_.emplace(font_folder);
    inlay::enable();
    if (page_["underTest"].as<bool>()) probe::enable();
    glfwSetCharCallback(window.handle(), nullptr);  // Text comes from the page, which also sees input methods.
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = page_["isApple"].as<bool>();
    io.GetClipboardTextFn = [](void*) { return only_app->clipboard_.c_str(); };
    io.SetClipboardTextFn = [](void*, const char* text) {
      only_app->clipboard_ = only_app->host_.copy(text) ? text : "";
    };
    io.SetPlatformImeDataFn = [](ImGuiViewport*, ImGuiPlatformImeData* caret) {
      only_app->page_.call<void>("placeCaret", caret->InputPos.x, caret->InputPos.y);
    };
    during_gestures([this] { act_on_input(); });
  }

  /// ImGui takes a quick click in several frames. They are left for the next animation frame to paint.
  void act_on_input() {
    window_.value().set_painting(false);
    while (is_drawing() && Window::input_waits()) frame();
    window_.value().set_painting(true);
  }

  static inline App* only_app = nullptr;  ///< For the callbacks that take no argument of ours.
  val page_;
  std::optional<Window> window_;
  BrowserHost host_{page_, window_};
  std::unique_ptr<Visitor> visitor_;
  WebParticipant* participant_ = nullptr;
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
      .function("hasPages", &App::has_pages)
      .function("page", &App::page)
      .function("act", &App::act)
      .function("html", &App::html)
      .function("openWork", &App::open_work)
      .function("workNews", &App::work_news)
      .function("hearWork", &App::hear_work)
      .function("type", &App::type)
      .function("paste", &App::paste)
      .function("addFallbackFont", &App::add_fallback_font)
      .function("resize", &App::resize)
      .function("setInlayHeight", &App::set_inlay_height)
      .function("frame", &App::frame);
}

}  // namespace tandem::ui
