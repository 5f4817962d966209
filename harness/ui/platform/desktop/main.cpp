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

#include "harness/ui/platform/desktop/profile.hpp"
#include "harness/ui/platform/desktop/socket.hpp"
#include "harness/ui/platform/participant.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/files.hpp"

namespace tandem::ui {
namespace {

/// A participant's connection and memory on the desktop.
class DesktopHost final : public Host {
 public:
  explicit DesktopHost(SocketAddress address) : address_{std::move(address)} {}

  void send(const std::string& frame) override {
    if (socket_) socket_->send(frame);
  }
  void remember(const std::string& text) override { profile_.write(text); }
  std::string recall() override { return profile_.read(); }

  std::string new_token() override {
    std::random_device secret{"/dev/urandom"};
    std::string token;
    while (token.size() < token_digits) token += fmt::format("{:x}", secret() % 16);
    return token;
  }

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

  /// Connects if it is time to, and hands on what the socket has to tell.
  void serve(Participant& participant) {
    if (!socket_ && clock_.now() >= next_attempt_) socket_.emplace(address_, glfwPostEmptyEvent);
    if (!socket_) return;
    for (const Socket::Event& event : socket_->take_events()) {
      switch (event.kind) {
        case Socket::Event::Kind::opened: participant.connected(); break;
        case Socket::Event::Kind::received: participant.received(event.frame); break;
        case Socket::Event::Kind::closed: retry_after(participant.disconnected()); break;
      }
    }
  }

 private:
  void retry_after(std::optional<Duration> delay) {
    socket_.reset();
    next_attempt_ = delay ? clock_.now() + *delay : Time::max();
  }

  SocketAddress address_;
  Profile profile_{address_.authority + address_.path};
  RealClock clock_;
  Time next_attempt_;
  std::optional<Socket> socket_;
};

void open_in_browser(std::string link) {
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), link.data(), nullptr};
  if (posix_spawnp(nullptr, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    fmt::print(stderr, "Cannot start xdg-open. Open this link yourself: {}\n", link);
  }
}

/// Runs until the window is closed. `step` returns whether it made a frame.
void run(Window& window, const std::function<bool()>& step) {
  constexpr Duration busy_interval{16};
  if (secure_getenv("TANDEM_TEST") != nullptr) probe::enable();
  while (glfwWindowShouldClose(window.handle()) == GLFW_FALSE) {
    if (step() && probe::enabled()) std::cout << probe::take_report(window.settled()) << '\n' << std::flush;
    if (window.fonts().needs_fallback()) window.fonts().use_fallback();
    if (const auto link = take_clicked_link()) open_in_browser(*link);
    glfwWaitEventsTimeout(in_seconds(window.busy() ? busy_interval : Window::idle_interval));
  }
}

void join(std::string_view link) {
  const SocketAddress address = *socket_address(link);
  Window window{resource_folder() / "fonts"};
  DesktopHost host{address};
  Participant participant{window, host};
  run(window, [&] {
    host.serve(participant);
    return participant.frame();
  });
}

}  // namespace
}  // namespace tandem::ui

int main(int count, char** values) try {
  const std::span arguments{values, static_cast<std::size_t>(count)};
  if (arguments.size() != 3 || std::string_view{arguments[1]} != "join") {
    std::cerr << "Usage: tandem-window join URL\n";
    return 2;
  }
  tandem::ui::join(arguments[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
