#include "harness/ui/screens/study_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/client/team/prompter.hpp"
#include "harness/editors/common/panel.hpp"
#include "harness/ui/screens/footer.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/screens/status_overlay.hpp"
#include "harness/ui/screens/waiting.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/overloaded.hpp"

namespace tandem::ui {
namespace {

std::size_t page_of(const Screen& screen) {
  const auto* questions = std::get_if<screen::Questions>(&screen.content);
  return questions == nullptr ? 0 : questions->page;
}

std::string_view kind_of(const Model& model) {
  if (!model.dismissed.empty()) return "dismissed";
  return std::visit([](const auto& content) { return content.kind; }, model.screen.content);
}

void publish(const Model& model) {
  probe::value("screen", kind_of(model));
  probe::value("step", std::to_string(model.screen.step));
  probe::value("page", std::to_string(page_of(model.screen)));
  probe::value("online", model.online ? "yes" : "no");
  probe::value("unsaved", std::to_string(model.unsaved));
}

bool says_done(const Intent& intent) {
  const auto* set = std::get_if<intent::SetDone>(&intent);
  return set != nullptr && set->done;
}

/// From 0 to 1.
float progress_of(const Screen& screen) {
  auto steps = static_cast<float>(screen.step);
  if (const auto* questions = std::get_if<screen::Questions>(&screen.content)) {
    steps += static_cast<float>(questions->page) / static_cast<float>(questions->page_count);
  }
  return steps / static_cast<float>(screen.step_count);
}

void draw_progress(float progress, ImVec2 right_middle) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 min = right_middle - ImVec2{em(8), 3};
  list.AddRectFilled(min, min + ImVec2{em(8), 6}, colour::hovered, 3);
  if (progress > 0) list.AddRectFilled(min, min + ImVec2{std::max(em(8 * progress), 6.0F), 6}, colour::accent, 3);
  const WithFont small{Face::small};
  const std::string label = fmt::format("{}% done", static_cast<int>(progress * 100));
  const ImVec2 size = ImGui::CalcTextSize(label.c_str());
  list.AddText({min.x - em(0.6F) - size.x, right_middle.y - (size.y / 2)}, colour::dim, label.c_str());
}

void draw_header(const Model& model) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 size{ImGui::GetWindowWidth(), em(2.8F)};
  list.AddRectFilled({0, 0}, size, colour::panel);
  list.AddLine({0, size.y}, size, colour::border);
  const ImVec4 room{0, 0, size.x - em(15), size.y};
  list.AddText(font(Face::bold), em(), {em(1.2F), em(0.9F)}, colour::text, model.screen.study.c_str(), nullptr, 0,
               &room);
  if (model.screen.enrolled && !std::holds_alternative<screen::End>(model.screen.content)) {
    draw_progress(progress_of(model.screen), {size.x - em(1.2F), size.y / 2});
  }
  ImGui::SetCursorPosY(size.y + 1);
}

}  // namespace

StudyView::Asked StudyView::draw(const Model& model, Time now) {
  if (const Place place{model.screen.step, page_of(model.screen)}; std::exchange(place_, place) != place) {
    questions_ = {};
  }
  publish(model);
  const auto* work = std::get_if<screen::Work>(&model.screen.content);
  const bool editing = work != nullptr && work->tool.empty() && model.dismissed.empty();
  // The editor has its own use for the arrow keys and the space bar.
  ImGui::GetIO().ConfigFlags = editing ? ImGuiConfigFlags_None : ImGuiConfigFlags_NavEnableKeyboard;
  if (editing) {
    draw_editor(model, *work, now);
  } else {
    draw_in_column(model, now);
  }
  if (std::erase_if(asked_.intents, says_done) > 0) {
    dialogs_.ask(Question::done);
    asked_.intents.emplace_back(EditorIntent{asked_about("done")});
  }
  if (!model.screen.study.empty()) take(draw_footer(model));
  for (Wish& wish : dialogs_.draw(model, now)) take(std::move(wish));
  draw_status(model, now);
  return std::exchange(asked_, {});
}

void StudyView::draw_editor(const Model& model, const screen::Work& work, Time now) {
  const std::optional<Wait>& wait = model.screen.wait;
  std::vector<Intent> intents = work_.draw(model, now, [&] {
    if (work.done && wait && !work.paused) take(draw_wait_banner(work, *wait, now));
  });
  append(asked_.intents, std::move(intents));
}

void StudyView::draw_in_column(const Model& model, Time now) {
  begin_full_window("Study");
  if (!model.screen.study.empty()) draw_header(model);
  // A name of its own gives each page its own scroll position.
  const std::string name = fmt::format("{} {} {}", kind_of(model), place_.first, place_.second);
  ImGui::BeginChild(name.c_str(), {}, ImGuiChildFlags_None, ImGuiWindowFlags_NavFlattened);
  {
    const float margin = std::max(em(), (ImGui::GetWindowWidth() - em(42)) / 2);
    const Margins column{margin, margin - (ImGui::GetWindowWidth() - ImGui::GetContentRegionAvail().x)};
    gap(em(2));
    draw_content(model, now);
    gap(em(3));
  }
  ImGui::EndChild();
  ImGui::End();
}

void StudyView::draw_content(const Model& model, Time now) {
  if (!model.dismissed.empty()) {
    draw_dismissed(model.dismissed);
    return;
  }
  const std::optional<Wait>& wait = model.screen.wait;
  std::visit(
      Overloaded{[](const screen::Connecting&) { draw_connecting(); },
                 [&](const screen::Consent& consent) { take(draw_consent(consent, model.online)); },
                 [&](const screen::Page& page) { take(draw_page(page)); },
                 [&](const screen::Questions& page) { append(asked_.intents, questions_.draw(page, model)); },
                 [&](const screen::Lobby& lobby) { take(draw_lobby(lobby, wait, now)); },
                 [&](const screen::GetReady& trial) { take(draw_get_ready(trial, wait, now)); },
                 [&](const screen::Work& work) { take(draw_outside_work(model, work, now)); },
                 [&](const screen::Moderated& step) { take(draw_moderated(step, wait, now)); },
                 [&](const screen::End& end) { take(end_.draw(end, model.screen.enrolled, dialogs_.open(), now)); }},
      model.screen.content);
}

void StudyView::take(std::optional<Wish> wish) {
  if (!wish) return;
  std::visit(Overloaded{[&](Intent& intent) { asked_.intents.push_back(std::move(intent)); },
                        [&](Errand& errand) { asked_.errands.push_back(std::move(errand)); },
                        [&](Question question) { dialogs_.ask(question); }},
             *wish);
}

}  // namespace tandem::ui
