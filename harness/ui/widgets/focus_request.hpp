#pragma once

#include <string>

namespace tandem::ui {

/// Gives a text field the keyboard. ImGui takes some frames to do that; what is typed meanwhile is kept.
class FocusRequest {
 public:
  void make() { *this = {}, waiting_ = true; }
  /// Call just before the field, in every frame.
  void pursue(const char* label);

  bool waiting() const { return waiting_; }
  const std::string& typed_early() const { return early_; }

 private:
  std::string early_;
  bool waiting_ = false;
};

}  // namespace tandem::ui
