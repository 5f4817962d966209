#include "harness/ui/screens/questionnaire/typed_answer.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {

void TypedAnswer::draw(const Item& item, std::string& typed) {
  constexpr auto label = "##typed";
  constexpr std::size_t long_text_lines = 4;
  const WithStyle padding{ImGuiStyleVar_FramePadding, {em(0.6F), em(0.45F)}};
  const WithColour edge{ImGuiCol_Border, colour::faded(colour::outline, 0.6F)};
  if (item.type == ItemType::long_text) {
    area_.draw(label, typed, long_text_lines);
  } else {
    ImGui::SetNextItemWidth(item.type == ItemType::number ? em(9) : ImGui::GetContentRegionAvail().x);
    keep_text_on_escape(label);
    ImGui::InputText(label, &typed);
  }
  active_ = ImGui::IsItemActive();
  probe::item(fmt::format("answer/{}/field", item.id));
  probe::value(fmt::format("typed/{}", item.id), typed);
}

}  // namespace tandem::ui
