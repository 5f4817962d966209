#pragma once

// The three parts of `act`, one for each family of intents.

#include "harness/client/editor/editor.hpp"

namespace tandem {

Acted act_on_document(Editor& editor, const EditIntent& intent, IdSource& ids);
Acted act_on_view(Editor& editor, const ViewIntent& intent);
Acted act_on_room(Editor& editor, const RoomIntent& intent);

inline Acted nothing() { return std::optional<Request>{}; }
inline Acted ask(Request request) { return std::optional{std::move(request)}; }

std::optional<Refusal> why_read_only(const Editor& editor);

}  // namespace tandem
