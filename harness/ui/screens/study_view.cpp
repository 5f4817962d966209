#include "harness/ui/screens/study_view.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/editors/common/panel.hpp"
#include "harness/ui/screens/status_overlay.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

float footer_height() { return std::round(em(1.45F)); }

void draw_progress(const form::Page& page, ImVec2 right_middle) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 min = right_middle - ImVec2{em(8), 3};
  list.AddRectFilled(min, min + ImVec2{em(8), 6}, colour::hovered, 3);
  list.AddRectFilled(min, min + ImVec2{std::max(em(8 * static_cast<float>(page.progress.value_or(0))), 6.0F), 6},
                     colour::accent, 3);
  const WithFont small{Face::small};
  const ImVec2 size = ImGui::CalcTextSize(page.progress_words.c_str());
  list.AddText({min.x - em(0.6F) - size.x, right_middle.y - (size.y / 2)}, colour::dim, page.progress_words.c_str());
}

void draw_header(const form::Page& page) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 size{ImGui::GetWindowWidth(), em(2.8F)};
  list.AddRectFilled({0, 0}, size, colour::panel);
  list.AddLine({0, size.y}, size, colour::border);
  const ImVec4 room{0, 0, size.x - em(15), size.y};
  list.AddText(font(Face::bold), em(), {em(1.2F), em(0.9F)}, colour::text, page.study.c_str(), nullptr, 0, &room);
  if (page.progress) draw_progress(page, {size.x - em(1.2F), size.y / 2});
  ImGui::SetCursorPosY(size.y + 1);
}

/// ImGui's own paging leaps from one button to the next, past any text between them.
void page_by_keys() {
  constexpr float page_turn = 0.8F;
  if (ImGui::GetTopMostPopupModal() != nullptr || ImGui::GetIO().WantTextInput) return;
  for (const auto& [key, direction] : {std::pair{ImGuiKey_PageUp, -1.0F}, std::pair{ImGuiKey_PageDown, 1.0F}}) {
    ImGui::SetKeyOwner(key, ImGui::GetCurrentWindow()->ID);
    if (ImGui::IsKeyPressed(key))
      ImGui::SetScrollY(ImGui::GetScrollY() + (direction * page_turn * ImGui::GetWindowHeight()));
  }
}

}  // namespace

form::Asked StudyView::draw(const Model& model, Time now) {
  const form::Page page = pages_.page(model, now);
  if (std::exchange(place_, page.place) != page.place) {
    painter_ = {};
    in_footer_ = false;
  }
  if (std::exchange(attempts_, page.attempts) != page.attempts) painter_.fields().seek_problem();
  for (const auto& [name, value] : page.facts) probe::value(name, value);

  // The editor has its own use for Tab, the arrow keys and the space bar.
  const bool navigating = !page.editing || in_footer_ || !page.dialog.blocks.empty();
  ImGui::GetIO().ConfigFlags = navigating ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
  if (in_footer_) claim_keyboard();
  form::Asked asked = pages_.tick(model, now);
  page.editing ? append(asked.intents, draw_editor(page, model, now)) : draw_in_column(page);
  painter_.fields().stop_seeking();
  draw_dialog(page);
  draw_notices(page.notices);
  // ImGui's Tab goes nowhere from a control that has gone, unless it is to start afresh.
  if (ImGuiContext& context = *ImGui::GetCurrentContext(); !context.NavIdIsAlive) context.NavDisableHighlight = true;

  for (form::Act& act : painter_.take_acts()) {
    act.place = page.place;
    form::Asked more = pages_.act(act, model, now);
    append(asked.intents, std::move(more.intents));
    append(asked.errands, std::move(more.errands));
  }
  return asked;
}

std::vector<Intent> StudyView::draw_editor(const form::Page& page, const Model& model, Time now) {
  const auto banner = [&] {
    if (page.banner.blocks.empty()) return;
    const WithColour fill{ImGuiCol_ChildBg, colour::faded(colour::success, 0.16F)};
    const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.75F), em(0.4F)}};
    ImGui::BeginChild("Waiting", {}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding);
    painter_.draw({{page.banner.blocks.front()}}, FormPainter::Flow::along);
    {
      const WithFont small{Face::small};
      painter_.draw({{page.banner.blocks.begin() + 1, page.banner.blocks.end()}}, FormPainter::Flow::along);
    }
    ImGui::EndChild();
  };
  const auto way_on = [&](ImVec2 size) {
    painter_.draw_button(std::get<form::Buttons>(page.way_on.blocks.front()).buttons.front(), size);
  };
  std::vector<Intent> intents = work_.draw(model, now, {.way_on = way_on, .banner = banner});

  const bool switching = ImGui::IsKeyPressed(ImGuiKey_F6, false) && page.dialog.blocks.empty();
  if (switching) in_footer_ = !in_footer_;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) in_footer_ = false;
  if (switching) in_footer_ ? ImGui::SetNextWindowFocus() : ImGui::SetWindowFocus("Work");
  const WithStyle square{ImGuiStyleVar_WindowRounding, 0};
  const WithStyle borderless{ImGuiStyleVar_WindowBorderSize, 0};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {0, 0}};
  constexpr auto flags =
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing;
  if (ImGui::BeginViewportSideBar("Footer", nullptr, ImGuiDir_Down, footer_height(), flags)) draw_footer(page);
  ImGui::End();
  return intents;
}

/// In one window with the footer, so that Tab goes from either to the other.
void StudyView::draw_in_column(const form::Page& page) {
  begin_full_window("Study");
  if (!page.study.empty()) draw_header(page);
  // A name of its own gives each page its own scroll position.
  ImGui::BeginChild(page.place.c_str(), {0, -footer_height()}, ImGuiChildFlags_None, ImGuiWindowFlags_NavFlattened);
  // Or the keyboard would stay in the page before, which is gone.
  const ImGuiWindow* focused = ImGui::GetCurrentContext()->NavWindow;
  if (page.dialog.blocks.empty() && (focused == nullptr || !focused->WasActive || ImGui::IsWindowAppearing()))
    ImGui::SetWindowFocus();
  page_by_keys();
  {
    const float margin = std::max(em(), (ImGui::GetWindowWidth() - em(42)) / 2);
    const Margins column{margin, margin - (ImGui::GetWindowWidth() - ImGui::GetContentRegionAvail().x)};
    gap(page.main.centred ? ImGui::GetWindowHeight() / 5 : em(2));
    painter_.draw(page.main);
    gap(em(3));
  }
  ImGui::EndChild();
  draw_footer(page);
  ImGui::End();
}

void StudyView::draw_footer(const form::Page& page) {
  const ImVec2 corner = ImGui::GetWindowPos() + ImGui::GetWindowSize();
  const ImVec2 top{ImGui::GetWindowPos().x, corner.y - footer_height()};
  ImGui::GetWindowDrawList()->AddRectFilled(top, corner, colour::panel);
  ImGui::GetWindowDrawList()->AddLine(top, {corner.x, top.y}, colour::border);
  ImGui::SetCursorScreenPos(top + ImVec2{em(0.5F), em(0.15F)});
  const WithFont small{Face::small};
  form::Form footer = page.footer;
  // The corner of the editor's bar is out of the keyboard's reach.
  if (in_footer_) footer.blocks.insert(footer.blocks.begin(), page.way_on.blocks.front());
  painter_.draw(footer, FormPainter::Flow::along);
}

void StudyView::draw_dialog(const form::Page& page) {
  const auto content = [&] {
    const bool typing = ImGui::GetIO().WantTextInput;
    painter_.draw(page.dialog);
    if (!typing && ImGui::IsKeyPressed(ImGuiKey_Escape)) painter_.act({.control = form::escape});
  };
  dialog(page.dialog.blocks.empty() ? std::function<void()>{} : content);
}

}  // namespace tandem::ui
