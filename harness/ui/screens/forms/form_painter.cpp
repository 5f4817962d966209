#include "harness/ui/screens/forms/form_painter.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

/// The second click of a double click was meant for the screen before.
bool is_second_click() {
  return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
}

bool is_in_dialog() { return (ImGui::GetCurrentWindow()->RootWindow->Flags & ImGuiWindowFlags_Modal) != 0; }

ImVec2 size_of(const form::Button& button, bool slim) {
  const float words = ImGui::CalcTextSize(button.label.c_str()).x;
  if (slim || button.weight == form::Weight::quiet) return {words + em(), ImGui::GetFontSize() + em(0.3F)};
  return {std::max(em(9), words + em(3)), em(2.4F)};
}

}  // namespace

ImU32 ink_of(form::Tone tone) {
  constexpr std::array inks{colour::text,    colour::dim,     colour::accent,
                            colour::success, colour::warning, colour::danger};
  return inks.at(static_cast<std::size_t>(tone));
}

void FormPainter::draw(const form::Form& form, Flow flow) {
  centred_ = form.centred;
  flow_ = flow;
  const Margins column = centred_column(form.centred ? em(30) : FLT_MAX);
  for (const form::Block& block : form.blocks) {
    if (flow == Flow::along && &block != &form.blocks.front()) ImGui::SameLine(0, em());
    std::visit([&](const auto& one) { this->draw_block(one); }, block);
  }
}

void FormPainter::draw_button(const form::Button& button, ImVec2 size) {
  const bool quiet = button.weight == form::Weight::quiet;
  const WithStyle border{ImGuiStyleVar_FrameBorderSize, quiet ? 0 : ImGui::GetStyle().FrameBorderSize};
  const WithStyle padding{ImGuiStyleVar_FramePadding, size.y == 0 ? ImGui::GetStyle().FramePadding : ImVec2{}};
  const WithColour fill{ImGuiCol_Button, quiet ? 0 : ImGui::GetColorU32(ImGuiCol_Button)};
  const std::string label = button.label + "###" + button.id;
  ImGui::BeginDisabled(!button.enabled);
  const bool pressed =
      button.weight == form::Weight::onward ? primary_button(label, size) : ImGui::Button(label.c_str(), size);
  probe::item(button.id);
  ImGui::EndDisabled();
  if (pressed && !is_second_click()) act({.control = button.id});
}

void FormPainter::draw_block(const form::Heading& heading) const {
  const WithFont face{is_in_dialog() ? Face::bold : Face::heading};
  centred_ ? centred_text(heading.text, colour::white) : wrapped_text(heading.text, colour::white);
}

void FormPainter::draw_block(const form::Words& words) const {
  if (flow_ == Flow::along) {
    text(words.text, ink_of(words.tone));
  } else {
    centred_ ? centred_text(words.text, ink_of(words.tone)) : wrapped_text(words.text, ink_of(words.tone));
  }
}

void FormPainter::draw_block(const form::Prose& prose) {
  gap(em(0.3F));
  markdown(prose.markdown);
  gap(em(0.3F));
}

void FormPainter::draw_block(const form::Buttons& row) {
  const bool along = flow_ == Flow::along;
  const float spacing = em(along ? 0.3F : 0.7F);
  float width = -spacing;
  for (const form::Button& button : row.buttons) width += size_of(button, along).x + spacing;
  if (!along) gap(em(0.6F));
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (centred_)
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (std::max(ImGui::GetContentRegionAvail().x - width, 0.0F) / 2));
  for (const form::Button& button : row.buttons) {
    const ImVec2 size = size_of(button, along);
    if (&button != &row.buttons.front() && ImGui::GetItemRectMax().x + spacing + size.x <= right)
      ImGui::SameLine(0, spacing);
    draw_button(button, size);
  }
}

void FormPainter::draw_block(const form::Group& group) {
  gap(em(0.3F));
  std::ranges::move(fields_.draw(group), std::back_inserter(acts_));
}

void FormPainter::draw_block(const form::Code& code) {
  card([&] {
    dim_text(code.label);
    const WithFont heading{Face::heading};
    text(code.code, colour::white);
  });
}

void FormPainter::draw_block(const form::Roster& roster) {
  gap(em(0.5F));
  const Margins column = centred_column(em(20));
  card([&] {
    for (const form::Person& person : roster.people) {
      text(person.name);
      ImGui::SameLine();
      text(person.role, colour::accent);
      ImGui::SameLine();
      ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(person.status.c_str()).x);
      text(person.status, ink_of(person.tone));
    }
  });
}

void FormPainter::draw_block(const form::Messages& list) {
  const WithColour fill{ImGuiCol_ChildBg, colour::background};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.5F)}};
  ImGui::BeginChild(list.id.c_str(), {0, em(11)}, ImGuiChildFlags_Border);
  for (const form::Message& message : list.messages) {
    {
      const WithFont small{Face::small};
      text(fmt::format("{}  {}", message.from, message.time), message.mine ? colour::dim : colour::accent);
    }
    std::string words;
    for (const form::Span& span : message.spans) words += span.text;
    wrapped_text(words);
  }
  if (std::exchange(messages_shown_, list.messages.size()) != list.messages.size() || ImGui::IsWindowAppearing())
    ImGui::SetScrollHereY(1);
  ImGui::EndChild();
}

void FormPainter::draw_block(const form::Composer& composer) {
  wrapped_text(composer.label, colour::dim);
  std::string typed = composer.text;
  composer_.draw(composer.id.c_str(), typed, 3);
  probe::item(composer.id);
  if (typed != composer.text) act({.control = composer.id, .text = typed});
  if (!composer.problem.empty()) wrapped_text(composer.problem, colour::warning);
}

void FormPainter::draw_block(const form::Checkbox& box) {
  bool checked = box.checked;
  if (ImGui::Checkbox((box.label + "###" + box.id).c_str(), &checked)) act({.control = box.id});
  probe::item(box.id);
}

}  // namespace tandem::ui
