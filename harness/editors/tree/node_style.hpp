#pragma once

// How node types look, wherever they are shown.

#include <imgui.h>

#include <string>

#include "harness/editors/tree/model/node_offers.hpp"
#include "tasks/craft.hpp"
#include "tasks/tree/catalogue.hpp"

namespace tandem::ui {

ImU32 colour_of(Family family);
const char* icon_of(const NodeType& type);

/// A selectable row with its icon and name, and its help as a tooltip. Tests know it as "Add NAME##LIST".
bool offer_row(const NodeOffer& offer, const std::string& list, bool highlighted, float width);

}  // namespace tandem::ui
