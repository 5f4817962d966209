#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

#include "harness/ui/widgets/fonts.hpp"

struct GLFWwindow;

namespace tandem::ui {

/// The program's one GLFW window or browser canvas, with Dear ImGui on it. It builds a frame only when one is due,
/// and paints it only if it differs from the last.
class Window {
 public:
  /// The longest time between frames, so that clocks tick and carets blink.
  static constexpr std::chrono::milliseconds idle_interval{250};

  /// Throws a Refusal if there is no display or no OpenGL.
  explicit Window(const std::filesystem::path& font_folder);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  GLFWwindow* handle() const { return handle_; }
  Fonts& fonts() { return fonts_; }

  /// The program's name follows these words, if there are any.
  void set_title(const std::string& words);
  void ask_for_attention();
  /// Whether the frame being drawn follows a move of the pointer, a click or a key.
  static bool has_input();

  /// Whether some input has yet to reach a frame.
  static bool input_waits();

  /// Says that what is shown may have changed.
  void wake();
  /// Whether all input and news has taken effect.
  bool settled() const;
  /// Whether another frame should follow at once.
  bool busy() const { return !settled() || moving_; }

  /// If a frame is due, has `content` draw it and returns true.
  bool frame(const std::function<void()>& content);
  /// Frames that are built while this is off are not painted.
  void set_painting(bool painting) { painting_ = painting; }

 private:
  struct Surface {
    int width = 0;  ///< In device pixels.
    int height = 0;
    float density = 1;
    bool operator==(const Surface&) const = default;
  };

  Surface surface() const;
  void begin_frame();
  void use_logical_pixels();
  void require_typed_characters();
  void paint();

  GLFWwindow* handle_;
  Fonts fonts_;
  std::string title_;
  Surface surface_;
  std::chrono::steady_clock::time_point last_frame_;
  std::size_t painted_ = 0;  ///< A hash of what is on the screen.
  unsigned first_unscaled_event_ = 0;
  int frames_owed_ = 0;
  bool moving_ = false;
  bool painting_ = true;
};

}  // namespace tandem::ui
