#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tasks/document/document.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

/// "2", "yes", "$health", "can see player and $health > 5"
std::string in_words(const Value& value);

/// A value of one of an entity's fields, as its inspector shows it: "2 s", "11.5 m by 0.5 m".
std::string as_shown(const Document& document, const EntityId& id, std::string_view field, const Value& value);

/// What a value of this entity's field `type` is called: "Binary Selector", "Wall".
std::string type_name(const EntityId& id, const std::string& type);

/// Its own name, or else what its kind calls it: "Wait", "$health".
std::string title(const Document& document, const EntityId& id);

/// An entity's settings: "If $health > 5". Empty if there is nothing to say.
std::string summary(const Document& document, const EntityId& id);

/// The title with the summary, to tell entities apart in a list: "Wait (2 s)".
std::string label(const Document& document, const EntityId& id);

/// "1 node", "12 nodes"
std::string how_many(const EntityKind& kind, std::size_t count);

/// An English label as it reads inside a sentence: "per second".
std::string in_a_sentence(std::string label);
/// Translates a declared label for use inside a sentence. Only the English is put in lower case.
std::string tr_in_a_sentence(const std::string& label);
/// Whether the catalogue that is being spoken has this message.
bool is_translated(const char* english);

/// With a capital first letter.
std::string capitalised(std::string words);

/// The start of a user's text, on one line, to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace tandem
