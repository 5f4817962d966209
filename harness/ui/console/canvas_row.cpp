#include "harness/ui/console/canvas_row.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/editors/common/canvas/navigation.hpp"
#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {

void CanvasRow::draw(const std::vector<console::MemberTree>& trees, std::uint64_t generation, float height) {
  if (std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount()) looks_.clear();
  constexpr std::size_t most_in_a_row = 4;
  const std::size_t rows = (trees.size() + most_in_a_row - 1) / most_in_a_row;
  const std::size_t columns = (trees.size() + rows - 1) / rows;
  std::vector<std::string> names;
  names.reserve(trees.size());
  for (const console::MemberTree& tree : trees) names.push_back(participant_name(tree.participant));
  tiles(names, columns, {ImGui::GetContentRegionAvail().x, height},
        [&](std::size_t index) { draw_canvas(trees[index], generation, looks_[trees[index].participant]); });
}

void CanvasRow::draw_canvas(const console::MemberTree& tree, std::uint64_t generation, Look& look) {
  const std::string name = participant_name(tree.participant);
  const Drawing& drawing = look.drawing.get({generation}, tree.document, tree.owner);
  const Box& bounds = look.bounds.get({generation, tree.document.revision()}, [&] { return drawing.bounds(); });
  Lens lens{.corner = ImGui::GetCursorScreenPos(), .size = ImGui::GetWindowSize()};
  lens.viewport = look.viewport.value_or(fitted_below_caption(lens, bounds));
  if (const Viewport moved = browse(("Canvas " + name).c_str(), lens, drawing); moved != lens.viewport) {
    look.viewport = moved;
  }

  const Painter painter{lens};
  painter.grid(colour::canvas);
  drawing.paint(painter);
  ImGui::GetWindowDrawList()->AddRect(lens.corner, lens.corner + lens.size, colour::border);

  tag(lens.corner + ImVec2{em(0.4F), em(0.4F)}, {}, name + " · " + drawing.extent(tree.document),
      colour::seat(tree.seat));
  probe::value("Nodes of " + name, std::to_string(tree.document.count(part_kind(tree.document))));

  ImGui::SetCursorPos(lens.size - (ImVec2{1, 1} * (ImGui::GetFrameHeight() + em(0.3F))));
  if (icon_button(icon::expand, "Show the whole tree##" + name, look.viewport.has_value())) look.viewport.reset();
}

}  // namespace tandem::ui
