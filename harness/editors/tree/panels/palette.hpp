#pragma once

#include "harness/editors/common/panel.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

/// What is dragged from the palette: a node type's id, a space, and the name of its stub if it has one.
constexpr auto node_payload = "node";

/// The stubs, then every node type by family, or those that match the query. A click adds one within `visible`, the
/// part of the canvas that is in view.
EditorIntents draw_palette(const Editor& editor, const Diagram& diagram, const Box& visible, std::string& query);

}  // namespace tandem::ui
