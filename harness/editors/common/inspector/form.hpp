#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/editors/common/panel.hpp"
#include "harness/ui/widgets/focus_request.hpp"

namespace tandem::ui {

/// What a number field takes.
struct NumberRange {
  double min = -1e6;
  double max = 1e6;
  bool whole = false;
  std::string unit;
};

/// Gathers the intents of a panel of fields. Typed text is held until its field loses the keyboard, by Enter, by
/// leaving or by vanishing, and then goes to the setter that the field had while it was typed in.
class Form {
 public:
  template <typename T>
  using Setter = std::function<void(const T&)>;

  void text(const std::string& label, const std::string& value, const Setter<std::string>& set, const char* hint = "");
  /// Says so under the field, and sets nothing, unless the text is a number in the range.
  void number(const std::string& label, std::optional<double> value, const NumberRange& range,
              const Setter<double>& set);
  /// Call just after a field whose text is kept elsewhere. Leaving it sets that too, unless it is by Escape.
  void set_on_leaving(const std::string& typed, const Setter<std::string>& set);

  /// Has the field with this label take the keyboard, when it is next drawn.
  void focus(const std::string& label);
  /// Gives number fields a handle, whose dragging is rehearsed in the game and set on release.
  void allow_dragging(bool allowed) { draggable_ = allowed; }

  void ask(EditorIntent intent) { intents_.push_back(std::move(intent)); }
  void ask(EditorIntents intents) { append(intents_, std::move(intents)); }
  /// What leaving the field that is being typed in would write. Only for a form whose setters do nothing but `ask`.
  std::optional<Write> typing();
  /// Sets what is being typed at once.
  void commit();
  /// Call in every frame, also while the fields are hidden.
  EditorIntents finish();

 private:
  struct Draft {
    ImGuiID field = 0;
    std::string text;
    Setter<std::string> set;
  };

  /// The cell that a setter asks to write, without asking for it.
  std::optional<Write> write_of(const std::function<void()>& set);
  void drag_handle(const std::string& label, double value, const NumberRange& range, const Setter<double>& set);

  bool draggable_ = false;
  std::optional<std::pair<ImGuiID, double>> dragged_;
  std::optional<Draft> draft_;
  ImGuiID wanted_ = 0;
  FocusRequest request_;
  ImGuiID refused_ = 0;  ///< The number field whose last text was turned down.
  EditorIntents intents_;
};

/// Where the fields of a form begin.
float label_width();

/// Begins a row of a form: the label, with its help as a tooltip, and then room for one field.
void field_label(std::string_view label, std::string_view help);

/// `ImGui::BeginCombo`, known to tests by its label, for a preview that may hold anything.
bool begin_combo(const std::string& label, std::string_view preview, ImU32 ink);

/// An item of a combo or a menu, known to tests as "WORDS##option".
bool option(const std::string& words, bool selected = false);

}  // namespace tandem::ui
