#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/json.hpp"
#include "support/result.hpp"
#include "support/translation.hpp"
#include "tasks/document/document.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem::tool {

// The state of a researcher's own tool: JSON values under keys. Each key is an entity, so writes to different keys
// never meet, and the last write to one key stands.

namespace kind {
constexpr Kind workspace{'T'};
constexpr Kind entry{'K'};
}  // namespace kind

constexpr auto value_field = "value";  ///< JSON.
constexpr Right right{.name = "tool", .part = translatable("the tool's state")};
/// With `max_text` for each, this bounds what a reload has to fetch.
constexpr std::size_t max_entries = 2000;

std::vector<EntityKind> kinds();

/// Erasure leaves a word in the place of a value, which then reads as a string.
Json value_of(const Document& state, const EntityId& entry);
/// The strings and numbers in a stored value, without the names that the tool keeps them under.
std::string contents_in_words(const std::string& json);
/// Who wrote its value.
Author author_of(const Document& state, const EntityId& entry);

/// Null removes the key. There are no writes if it holds that value already.
Result<Writes> set(const Document& state, std::string_view key, const Json& value);

}  // namespace tandem::tool
