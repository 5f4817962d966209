#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "harness/editors/common/canvas/commands.hpp"
#include "harness/editors/common/canvas/navigation.hpp"
#include "harness/editors/common/canvas/shortcut_sheet.hpp"

namespace tandem::ui {

/// What every canvas that is edited on has: a view, a pointer, commands and their controls. A craft calls the steps in
/// the order that they have here, and draws its own work between them.
class Canvas {
 public:
  /// `gestures` are for the shortcut sheet, whose own command comes after the others.
  Canvas(std::vector<Command> commands, std::vector<Shortcut> gestures);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// Fills the current window with a grid, which is then the last item.
  Stage begin(const Editor& editor, const Drawing& drawing);
  /// The menu of the commands for what is selected.
  void open_menu() const;
  EditorIntents take_keys(const Stage& stage) const { return shortcuts(stage, commands_); }
  /// The buttons in the corner, under a note if there is one, and the menu.
  EditorIntents draw_controls(const Stage& stage, std::string_view note = {}) const;
  void draw_sheet();
  /// The box of what is to be brought into view, in the frame when that is asked for.
  std::optional<Box> spotlit(const Stage& stage);

  /// Both are as of the last `begin`. There is no pointer while it is elsewhere.
  const Lens& lens() const { return lens_; }
  const std::optional<Point>& pointer() const { return pointer_; }

 private:
  EditorIntents draw_corner(const Stage& stage, std::string_view note) const;

  std::vector<Command> commands_;
  std::vector<Shortcut> gestures_;
  Lens lens_;
  std::optional<Point> pointer_;
  std::uint64_t spotlight_serial_ = 0;
  bool sheet_wanted_ = false;
};

/// Whether the right button has been let go where it was pressed.
bool right_clicked();

/// Goes to `centre`, unless the box can be read where it is.
EditorIntents bring_into_view(const Stage& stage, const Box& box, Point centre);

}  // namespace tandem::ui
