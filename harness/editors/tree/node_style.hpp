#pragma once

// How node types and problems look, wherever they are shown.

#include <imgui.h>

#include <string>

#include "harness/editors/tree/model/node_offers.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tasks/tree/validation.hpp"

namespace tandem::ui {

ImU32 colour_of(Family family);
ImU32 colour_of(Severity severity);
const char* icon_of(const NodeType& type);
const char* icon_of(Severity severity);

/// A selectable row with its icon and name, and its help as a tooltip. Tests know it as "Add NAME##LIST".
bool offer_row(const NodeOffer& offer, const std::string& list, bool highlighted, float width);

/// The problem and its fix, wrapped.
void describe(const Problem& problem);

}  // namespace tandem::ui
