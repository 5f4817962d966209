#include "harness/ui/screens/questionnaire/typed_answer.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {

std::optional<Intent> TypedAnswer::draw(const form::Field& field) {
  std::string typed = field.draft.typed;
  constexpr auto label = "##typed";
  constexpr std::size_t long_text_lines = 4;
  const WithStyle padding{ImGuiStyleVar_FramePadding, {em(0.6F), em(0.45F)}};
  const WithColour edge{ImGuiCol_Border, colour::faded(colour::outline, 0.6F)};
  if (field.kind == FieldKind::paragraphs) {
    area_.draw(label, typed, long_text_lines);
  } else {
    ImGui::SetNextItemWidth(field.kind == FieldKind::number ? em(9) : ImGui::GetContentRegionAvail().x);
    keep_text_on_escape(label);
    ImGui::InputText(label, &typed);
  }
  active_ = ImGui::IsItemActive();
  probe::item(fmt::format("answer/{}/field", field.id));
  probe::value(fmt::format("typed/{}", field.id), typed);
  return form::type(field, typed);
}

}  // namespace tandem::ui
