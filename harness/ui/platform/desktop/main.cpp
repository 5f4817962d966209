#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <random>
#include <span>
#include <utility>

#include "harness/archive/work_file.hpp"
#include "harness/editors/common/dock/kept_layout.hpp"
#include "harness/ui/platform/ambient.hpp"
#include "harness/ui/platform/desktop/chime.hpp"
#include "harness/ui/platform/desktop/profile.hpp"
#include "harness/ui/platform/desktop/replay_desk.hpp"
#include "harness/ui/platform/desktop/socket.hpp"
#include "harness/ui/platform/participant.hpp"
#include "harness/ui/platform/researcher.hpp"
#include "harness/ui/platform/visitor.hpp"
#include "harness/ui/platform/window.hpp"
#include "harness/ui/screens/file_screen.hpp"
#include "harness/ui/screens/study_view.hpp"
#include "harness/ui/widgets/clipboard.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/markdown.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {
namespace {

void open_in_browser(std::string link) {
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), link.data(), nullptr};
  if (posix_spawnp(nullptr, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    fmt::print(stderr, "Cannot start xdg-open. Open this link yourself: {}\n", link);
  }
}

/// A path in the person's Downloads folder that no file has yet.
std::filesystem::path free_download_path(const std::filesystem::path& name) {
  const char* home = secure_getenv("HOME");
  const std::filesystem::path folder = std::filesystem::absolute(home == nullptr ? "." : home) / "Downloads";
  std::filesystem::path path = folder / name;
  std::error_code ignored;  // Writing then fails, and says why.
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
    path = folder / fmt::format("{}-{}{}", name.stem().string(), copy, name.extension().string());
  }
  return path;
}

/// A visitor's connection and memory on the desktop.
class DesktopHost final : public Platform {
 public:
  DesktopHost(SocketAddress address, Window& window) : address_{std::move(address)}, window_{window} {}

  void send(const std::string& frame) override {
    if (socket_) socket_->send(frame);
  }
  bool remember(const std::string& text) override try {
    profile_.write(text);
    return true;
  } catch (const Failure&) {
    return false;
  }
  std::string recall() override { return profile_.read(); }

  std::string new_token() override {
    std::random_device secret{"/dev/urandom"};
    std::string token;
    while (token.size() < token_digits) token += fmt::format("{:x}", secret() % 16);
    return token;
  }

  std::string parameter(const std::string& name) override { return address_.query[name]; }

  Device device() override {
    Device desktop{.browser = "desktop"};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
      const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
      float density = 1;
      glfwGetMonitorContentScale(monitor, &density, nullptr);
      desktop.width = static_cast<int>(static_cast<float>(mode.width) / density);
      desktop.height = static_cast<int>(static_cast<float>(mode.height) / density);
    }
    return desktop;
  }

  void changed(std::string_view text) override {
    window_.fonts().require(text);
    window_.wake();
  }
  void set_title(const std::string& words) override { window_.set_title(words); }
  void ask_for_attention() override { window_.ask_for_attention(); }
  bool copy(const std::string& text) override { return copy_text(text); }
  void chime() override { chime_.play(); }
  void open_tab(const std::string& address) override { open_in_browser(address); }
  void go_to(const std::string& address) override { open_in_browser(address); }

  std::string download(const std::string& name, const std::string& text) override try {
    const std::filesystem::path path = free_download_path(name);
    write_file(path, text);
    return tr("Saved as {}", path.string());
  } catch (const Failure& failure) {
    return failure.what();
  }

  /// Connects if it is time to, and hands on what the socket has to tell.
  void serve(Visitor& visitor) {
    if (!socket_ && clock_.now() >= next_attempt_) socket_.emplace(address_, glfwPostEmptyEvent);
    if (!socket_) return;
    for (const Socket::Event& event : socket_->take_events()) {
      // A link that has worked once is tried again: the fault may be that of a network's login page.
      if (!event.fault.empty() && !has_connected_) throw Refusal{event.fault};
      has_connected_ = has_connected_ || event.kind == Socket::Event::Kind::opened;
      switch (event.kind) {
        case Socket::Event::Kind::opened: visitor.connected(); break;
        case Socket::Event::Kind::received: visitor.received(event.frame); break;
        case Socket::Event::Kind::closed: retry_after(visitor.disconnected()); break;
      }
    }
  }

 private:
  void retry_after(std::optional<Duration> delay) {
    socket_.reset();
    next_attempt_ = delay ? clock_.now() + *delay : Time::max();
  }

  SocketAddress address_;
  Window& window_;
  Profile profile_{address_.authority + address_.path +
                   identity_in_link([this](const std::string& name) { return parameter(name); })};
  Chime chime_;
  RealClock clock_;
  Time next_attempt_;
  bool has_connected_ = false;
  std::optional<Socket> socket_;
};

class DesktopParticipant final : public Participant {
 public:
  using Participant::Participant;

 private:
  form::Asked paint(const Model& model, Time now) override {
    for (const auto& [name, count] : sounds()) probe::value(name, count);
    if (Window::has_input()) platform().set_title({});
    return view_.draw(model, now);
  }
  const Dock& dock() const override { return view_.dock(); }
  form::Pages& pages() override { return view_.pages(); }

  StudyView view_{kept_dock()};
};

std::unique_ptr<Visitor> visitor_at(std::string_view link, Platform& platform) {
  if (const auto console = console_link(link)) return std::make_unique<Researcher>(platform, *console);
  return std::make_unique<DesktopParticipant>(platform);
}

std::filesystem::path installed_fonts() {
  std::filesystem::path folder = resource_folder() / "fonts";
  Fonts::check_installed(folder);
  return folder;
}

/// `step` returns whether it made a frame.
void run(Window& window, const std::function<bool()>& step, const std::function<bool()>& finished) {
  constexpr Duration busy_interval{16};
  if (secure_getenv("TANDEM_TEST") != nullptr) probe::enable();
  while (!finished()) {
    if (step() && probe::enabled()) std::cout << probe::take_report(window.settled()) << '\n' << std::flush;
    for (const std::string_view file : window.fonts().wanted_fallbacks()) window.fonts().use_fallback(file);
    glfwWaitEventsTimeout(in_seconds(window.busy() ? busy_interval : Window::idle_interval));
  }
}

/// Where the study's page would look for its media.
std::string folder_of(std::string_view link) {
  const std::string_view page = link.substr(0, link.find_first_of("?#"));
  return fmt::format("{}{}{}", is_web_link(page) ? "" : "http://", page, page.ends_with('/') ? "" : "/");
}

void join(std::string_view link) {
  const SocketAddress address = *socket_address(link);
  Window window{installed_fonts()};
  DesktopHost host{address, window};
  const std::unique_ptr<Visitor> visitor = visitor_at(link, host);
  run(
      window,
      [&] {
        host.serve(*visitor);
        visitor->attend({.focused = glfwGetWindowAttrib(window.handle(), GLFW_FOCUSED) == GLFW_TRUE,
                         .hidden = glfwGetWindowAttrib(window.handle(), GLFW_ICONIFIED) == GLFW_TRUE});
        const bool drawn = window.frame([&] { visitor->draw(); });
        if (const auto clicked = take_clicked_link())
          open_in_browser(is_web_link(*clicked) ? *clicked : folder_of(link) + *clicked);
        return drawn;
      },
      [&] { return glfwWindowShouldClose(window.handle()) == GLFW_TRUE; });
}

void edit(const std::filesystem::path& path) {
  const RealClock clock;
  WorkFile disk{path};
  FileEditor file{disk.open(), clock, [&](const solo::Save& asked) { file.saved(disk.save(asked)); }};
  Window window{installed_fonts()};
  window.fonts().require(path.string() + craft_of(file.editor().head()).write(file.editor().head()));
  FileScreen screen{recall_layout(recall_editing_layout(), preferences())};
  std::string layout = layout_text(screen.dock(), preferences());
  const auto draw = [&] {
    const bool closing = glfwWindowShouldClose(window.handle()) == GLFW_TRUE;
    glfwSetWindowShouldClose(window.handle(), GLFW_FALSE);
    for (const FileIntent& intent : screen.draw(file, clock.now(), closing)) {
      file.dispatch(intent);
      if (!is_ambient(intent)) window.wake();
    }
    window.set_title(file_title(file));
    if (ImGui::IsAnyMouseDown()) return;
    if (const std::string now = layout_text(screen.dock(), preferences()); std::exchange(layout, now) != now)
      remember_editing_layout(now);
  };
  run(window, [&] { return window.frame(draw); }, [&] { return file.stage() == FileEditor::Stage::closed; });
}

void replay(const std::filesystem::path& database, TeamId team) {
  ReplayDesk desk{database, team};
  Window window{installed_fonts()};
  window.set_title("Replay of " + team_name(team));
  window.fonts().require(desk.characters());
  run(
      window, [&] { return window.frame([&] { desk.draw(); }); },
      [&] { return glfwWindowShouldClose(window.handle()) == GLFW_TRUE; });
}

}  // namespace
}  // namespace tandem::ui

int main(int count, char** values) try {
  const std::span arguments{values, static_cast<std::size_t>(count)};
  const std::string_view command = arguments.size() >= 3 ? arguments[1] : "";
  if (command == "join") {
    tandem::ui::join(arguments[2]);
  } else if (command == "edit") {
    tandem::ui::edit(arguments[2]);
  } else if (command == "replay" && arguments.size() == 4) {
    tandem::ui::replay(arguments[2], static_cast<tandem::TeamId>(std::stoul(arguments[3])));
  } else {
    std::cerr << "Usage: tandem-window join URL | edit FILE | replay DATABASE TEAM\n";
    return 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
