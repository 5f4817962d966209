#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/client/participant/client.hpp"
#include "support/clock.hpp"

namespace tandem::ui {

/// All that a visitor needs from the browser or the desktop.
class Platform : public Host {
 public:
  /// Says that what is shown may have changed, and may now have these characters.
  virtual void changed(std::string_view text = {}) = 0;
  /// A few words before the window's own title, or none.
  virtual void set_title(const std::string& words) = 0;
  virtual void ask_for_attention() {}
  /// Returns whether the text is now on the clipboard.
  virtual bool copy(const std::string& text) = 0;
  virtual void chime() = 0;
  virtual void open_tab(const std::string& address) = 0;
  virtual void go_to(const std::string& address) = 0;
  /// Returns what to tell the person, if the platform does not tell them itself.
  virtual std::string download(const std::string& name, const std::string& text) = 0;
};

/// Whoever has a window on a served study: a participant, or the researcher at the console. The desktop and the
/// browser bring it a connection, and this says when to bring another.
class Visitor {
 public:
  explicit Visitor(Platform& platform) : platform_{platform} {}
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  virtual ~Visitor() = default;

  virtual void connected() = 0;
  void received(std::string_view frame);
  /// Also for an attempt that failed. Returns how long to wait before the next, if there is to be one.
  std::optional<Duration> disconnected();

  /// Says whether the window has the keyboard and can be seen. A hidden one may get no frames.
  virtual void attend(const telemetry::Attended& /*attention*/) {}

  /// Whether to ask before the page is closed.
  virtual bool should_stay_open() const { return false; }

  /// Fills a frame of the window.
  virtual void draw() = 0;

 protected:
  Platform& platform() const { return platform_; }

 private:
  static constexpr Duration first_retry{250};
  static constexpr Duration slowest_retry{4000};

  virtual void hear(std::string_view frame) = 0;
  virtual void go_offline() = 0;
  /// Whether the server has said not to come back.
  virtual bool dismissed() const = 0;

  Platform& platform_;
  Duration retry_ = first_retry;
};

}  // namespace tandem::ui
