#include "harness/ui/platform/web/web_participant.hpp"

#include <nlohmann/json.hpp>

#include "harness/client/forms/form_json.hpp"
#include "harness/editors/common/craft_editor.hpp"
#include "harness/ui/widgets/inlay.hpp"
#include "support/markdown.hpp"

namespace tandem::ui {

std::string WebParticipant::page() {
  form::Page page = pages_.page(client().model(), client().now());
  page.facts.merge(sounds());
  if (const CraftEditor* craft = editor_in_page()) page.work = craft->craft;
  return form::encode(page);
}

void WebParticipant::act(const std::string& json) {
  carry_out(pages_.act(form::decode_act(json), client().model(), client().now()));
}

std::string WebParticipant::html(const std::string& markdown) {
  return markdown_html(markdown, media_finder(client().model().setting));
}

const CraftEditor* WebParticipant::editor_in_page() {
  if (!is_editing()) return nullptr;
  const CraftEditor& craft = editor_for(client().model().editor->head());
  return craft.bridge != nullptr ? &craft : nullptr;
}

void WebParticipant::open_work() {
  const CraftEditor* craft = editor_in_page();
  bridge_ = craft != nullptr ? craft->bridge() : nullptr;
  bridged_ = {client().model().screen.visit, client().model().screen.step};
}

PageBridge* WebParticipant::bridge() {
  const Screen& screen = client().model().screen;
  if (!is_editing() || bridged_ != decltype(bridged_){screen.visit, screen.step}) bridge_.reset();
  return bridge_.get();
}

std::string WebParticipant::work_news() {
  const Json news = bridge() != nullptr ? bridge_->news(client().model()) : Json{};
  return news.is_null() ? "" : news.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void WebParticipant::hear_work(const std::string& json) {
  if (bridge() == nullptr) return;
  form::Asked asked;
  try {
    asked.intents = bridge_->hear(*parse_json(json), client().model());
  } catch (const Refusal& refusal) {
    asked.intents = {intent::Notify{refusal.what()}};
  } catch (const Json::exception& error) {
    asked.intents = {intent::Notify{error.what()}};
  }
  carry_out(asked);
}

form::Asked WebParticipant::paint(const Model& model, Time now) {
  const auto way_on = [](ImVec2 size) { inlay::take("way_on", ImVec2{size.x, ImGui::GetFrameHeight()}); };
  return {.intents = work_.draw(model, now, {.way_on = way_on})};
}

}  // namespace tandem::ui
