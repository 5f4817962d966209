#include "harness/ui/platform/web/web_participant.hpp"

#include "harness/client/forms/form_json.hpp"
#include "harness/ui/widgets/inlay.hpp"
#include "support/markdown.hpp"

namespace tandem::ui {

std::string WebParticipant::page() {
  form::Page page = pages_.page(client().model(), client().now());
  page.facts.merge(sounds());
  return form::encode(page);
}

void WebParticipant::act(const std::string& json) {
  carry_out(pages_.act(form::decode_act(json), client().model(), client().now()));
}

std::string WebParticipant::html(const std::string& markdown) {
  return markdown_html(markdown, media_finder(client().model().setting));
}

form::Asked WebParticipant::paint(const Model& model, Time now) {
  const auto way_on = [](ImVec2 size) { inlay::take("way_on", ImVec2{size.x, ImGui::GetFrameHeight()}); };
  return {.intents = work_.draw(model, now, {.way_on = way_on})};
}

}  // namespace tandem::ui
