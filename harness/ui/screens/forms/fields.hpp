#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/client/forms/form.hpp"
#include "harness/ui/widgets/text_area.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

/// Draws the questions of one page, and keeps what is half done in them.
class Fields {
 public:
  /// Has the next field with a problem scrolled to.
  void seek_problem() { seeking_ = true; }
  void stop_seeking() { seeking_ = false; }
  std::vector<form::Act> draw(const form::Group& group);

 private:
  struct Kept {
    TextArea area;
    std::optional<double> held;
    bool had_problem = false;  ///< Its line then stays, so that nothing moves from under the pointer.
  };

  void draw_whole(const form::Field& field);
  void draw_statement(const form::Field& field, Face face);
  void draw_control(const form::Field& field);
  void draw_typed(const form::Field& field);
  void give(const form::Field& field, std::optional<form::Act> act);

  std::map<std::string, Kept> kept_;
  std::vector<form::Act> acts_;
  bool seeking_ = false;
};

}  // namespace tandem::ui
