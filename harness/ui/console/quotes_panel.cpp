#include "harness/ui/console/quotes_panel.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

void QuotesPanel::draw(const console::Model& model, ConsoleIntents& intents) {
  if (std::exchange(generation_, model.room_generation) != model.room_generation) ticked_.clear();
  pane_title("Possible quotations");
  wrapped_text(fmt::format("Each of these shares a word with what {} typed. They are not theirs, so they stay unless "
                           "you erase them, which cannot be undone.",
                           participant_name(model.selected)),
               colour::dim);
  ImGui::BeginDisabled(ticked_.empty() || !model.online);
  if (ImGui::Button("Erase the ticked texts"))
    intents.emplace_back(action::Erase{.participant = model.selected, .quotes = std::exchange(ticked_, {})});
  ImGui::EndDisabled();
  for (std::size_t number = 0; const console::Quote& quote : model.room.quotes) {
    const std::string name = fmt::format("Quotation {}", ++number);
    if (bool ticked = ticked_.contains(quote.sequence); ImGui::Checkbox(("##" + name).c_str(), &ticked)) {
      if (ticked_.erase(quote.sequence) == 0) ticked_.insert(quote.sequence);
    }
    ImGui::SameLine();
    dim_text(quote.whose);
    ImGui::SameLine();
    wrapped_text(quote.text);
    probe::value(name, quote.text);
  }
}

}  // namespace tandem::ui
