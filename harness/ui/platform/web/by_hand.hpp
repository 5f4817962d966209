#pragma once

// What the browser has refused to do for a person, they can do themselves in one of index.html's dialogs.

#include <string>

namespace tandem::ui {

void offer_to_copy(const std::string& text);
void offer_to_open(const std::string& address);

}  // namespace tandem::ui
