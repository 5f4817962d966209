#include "harness/ui/console/study_panel.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

struct Download {
  const char* name;
  const char* file;
  const char* help;
};

constexpr std::array downloads{
    Download{.name = "Export", .file = "export.zip", .help = "All the tables, as CSV files in one zip."},
    Download{.name = "Report", .file = "report.html", .help = "The planned analyses of the data so far."},
    Download{.name = "Bonuses",
             .file = "bonuses.csv",
             .help = "The pay for waiting, in numbered lists. Pay each list once."}};

void draw_warnings(const std::vector<std::string>& warnings) {
  for (std::size_t index = 0; index < warnings.size(); ++index) {
    text(icon::warning, colour::warning);
    ImGui::SameLine();
    wrapped_text(warnings[index]);
    probe::value(fmt::format("Warning {}", index + 1), warnings[index]);
  }
}

void draw_fill_bar(const console::OrderFill& order, std::size_t full) {
  const ImVec2 min = ImGui::GetCursorScreenPos() + ImVec2{0, em(0.17F)};
  const ImVec2 size{ImGui::GetContentRegionAvail().x, em(0.5F)};
  const auto bar = [&](std::size_t teams, ImU32 ink) {
    const float share = static_cast<float>(teams) / static_cast<float>(full);
    if (teams > 0) ImGui::GetWindowDrawList()->AddRectFilled(min, min + ImVec2{size.x * share, size.y}, ink, size.y);
  };
  bar(full, colour::canvas);
  bar(order.complete + order.under_way, colour::primary);
  bar(order.complete, colour::success);
}

void draw_orders(const console::Overview& overview) {
  pane_title("Orders");
  const std::size_t count = overview.orders.size();
  std::size_t full = std::max<std::size_t>(1, (overview.target_teams + count - 1) / count);
  for (const console::OrderFill& order : overview.orders) full = std::max(full, order.complete + order.under_way);
  const ImVec2 padding{7, 2};
  const WithStyle close{ImGuiStyleVar_CellPadding, padding};
  constexpr std::size_t most_in_view = 8;
  const float height =
      static_cast<float>(std::min(count, most_in_view)) * (ImGui::GetTextLineHeight() + (2 * padding.y));
  if (!ImGui::BeginTable("Orders", 5, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY, {0, height})) return;
  ImGui::TableSetupColumn("Id");
  ImGui::TableSetupColumn("Conditions", ImGuiTableColumnFlags_WidthStretch, 3);
  ImGui::TableSetupColumn("Bar", ImGuiTableColumnFlags_WidthStretch, 2);
  visible_rows(count, [&](std::size_t index) {
    const console::OrderFill& order = overview.orders[index];
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    text(order.id);
    text_cell(order.conditions, colour::dim);
    ImGui::TableNextColumn();
    draw_fill_bar(order, full);
    ImGui::TableNextColumn();
    text(fmt::format("{} complete", order.complete), order.complete > 0 ? colour::success : colour::dim);
    ImGui::TableNextColumn();
    text(fmt::format("{} under way", order.under_way), order.under_way > 0 ? colour::accent : colour::dim);
    probe::value("Order " + order.id, fmt::format("{} complete, {} under way", order.complete, order.under_way));
  });
  ImGui::EndTable();
}

void draw_level_choice(const console::Choice& choice, Levels& levels) {
  const auto chosen = levels.find(choice.factor);
  const std::string shown = choice.factor + ": " + (chosen == levels.end() ? "any" : chosen->second);
  ImGui::SetNextItemWidth(em(12));
  if (!ImGui::BeginCombo(("##" + choice.factor).c_str(), shown.c_str())) {
    probe::item("Level of " + choice.factor);
    return;
  }
  if (ImGui::Selectable("Any: let Tandem choose")) levels.erase(choice.factor);
  for (const std::string& level : choice.levels) {
    if (ImGui::Selectable(level.c_str())) levels[choice.factor] = level;
  }
  ImGui::EndCombo();
}

void draw_booking_buttons(const console::BookingState& booking, BookingId id, ConsoleIntents& intents) {
  ImGui::PushID(static_cast<int>(id));
  ImGui::SameLine(0, em());
  if (ImGui::SmallButton("Change…")) ImGui::OpenPopup("Change");
  probe::item("Change " + booking.label);
  if (ImGui::BeginPopup("Change")) {
    if (ImGui::Selectable("Replace its unused links")) intents.emplace_back(action::ReissueBooking{id});
    if (!booking.cancelled && ImGui::Selectable("Cancel the booking")) intents.emplace_back(action::CancelBooking{id});
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void draw_bookings(const console::Overview& overview, ConsoleIntents& intents) {
  visible_rows(overview.bookings.size(), [&](std::size_t index) {
    const auto id = static_cast<BookingId>(overview.bookings.size() - index);
    const console::BookingState& booking = overview.bookings[id - 1];
    std::string facts = console::progress_of(booking);
    for (const auto& [factor, level] : booking.levels) facts += fmt::format("  ·  {}: {}", factor, level);
    text(booking.label);
    if (!booking.paired) draw_booking_buttons(booking, id, intents);
    ImGui::SameLine(0, em());
    dim_text(facts);
    probe::value("Booking " + booking.label, facts);
  });
}

void draw_downloads(const console::Model& model, std::string& address) {
  ImGui::AlignTextToFramePadding();
  pane_title("Downloads");
  ImGui::SameLine(0, em());
  for (const Download& download : downloads) {
    if (action(icon::download, download.name, download.help, model.online))
      address = model.link.download(download.file);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

}  // namespace

void StudyPanel::draw(const console::Model& model, ConsoleIntents& intents, std::string& download) {
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.45F), em(0.3F)}};
  if (!model.overview.warnings.empty()) card([&] { draw_warnings(model.overview.warnings); }, colour::warning);
  card([&] { draw_orders(model.overview); });
  card([&] { draw_downloads(model, download); });
  card([&] {
    pane_title("Participants’ link");
    copyable_link("Participants' link", model.link.participants);
    gap(em(0.5F));
    draw_booking_form(model, intents);
    draw_bookings(model.overview, intents);
  });
  card([&] { raters_.draw(model, intents); });
}

void StudyPanel::draw_booking_form(const console::Model& model, ConsoleIntents& intents) {
  pane_title("Book a team");
  ImGui::SameLine();
  help_marker("Makes a personal link for each member. They are matched only with each other.");
  for (const console::Choice& choice : model.overview.choices) draw_level_choice(choice, booking_.levels);
  const std::string button = "Make links";
  ImGui::SetNextItemWidth(-button_width(button) - ImGui::GetStyle().ItemSpacing.x);
  ImGui::InputTextWithHint("##Label", "A label, such as Tuesday 10:00", &booking_.label);
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
  ImGui::SameLine();
  const bool possible = model.online && !booking_.label.empty();
  ImGui::BeginDisabled(!possible);
  const bool pressed = ImGui::Button(button.c_str());
  ImGui::EndDisabled();
  if (booking_.label.empty()) tooltip("Type a label first.");
  if (possible && (pressed || entered)) intents.emplace_back(std::exchange(booking_, {}));
}

}  // namespace tandem::ui
