#pragma once

// What the console's panels share.

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/client/console/console_client.hpp"

namespace tandem::ui {

/// Each panel adds what the researcher did in this frame.
using ConsoleIntents = std::vector<console::Intent>;

/// A padded, rounded region that scrolls. A length of 0 takes what is left.
void pane(const char* name, ImVec2 size, const std::function<void()>& content);

void pane_title(std::string_view title);

/// Shares the room among a region for each person, in rows of so many. `content` draws the one with that index.
void tiles(const std::vector<std::string>& names, std::size_t columns, ImVec2 room,
           const std::function<void(std::size_t)>& content);

/// Continues the line with something of this width at its right end.
void to_the_right(float width);
/// The width of a button with this label.
float button_width(const std::string& label);

/// Fills a table's next cell, ending in an ellipsis where the words do not fit.
void text_cell(const std::string& words, ImU32 ink);

/// An address that can be selected, with a button that copies it. `name` tells it from others, also in tests.
void copyable_link(const std::string& name, std::string address);

struct Standing {
  std::string words;
  ImU32 ink = 0;
};
/// Someone's alerts, exclusion, ending and failed checks, the most pressing first.
std::vector<Standing> standings_of(const console::Person& person);

}  // namespace tandem::ui
