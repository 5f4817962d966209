// A .story.json file.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "support/mistake.hpp"
#include "support/schema.hpp"
#include "tasks/story/kinds.hpp"

namespace tandem::story {

const Schema& story_schema();
Document read_story(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes);
std::string write_story(const Document& story);

/// The key of the list of what a point, a person or a component holds: "causes", "do", "yes", "no", "lines" or
/// "replies".
const char* list_key(const Document& story, const EntityId& parent, bool no);

/// The lists under "loose", of the components that have lost their places.
inline constexpr std::array loose_lists{std::pair{"causes", kind::cause}, std::pair{"steps", kind::step},
                                        std::pair{"lines", kind::line}, std::pair{"replies", kind::reply}};

}  // namespace tandem::story
