// The entities of a story.
#pragma once

#include <vector>

#include "tasks/document/graph.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/story/library.hpp"

namespace tandem::story {

namespace kind {
constexpr Kind point{'p'};
constexpr Kind arc{'a'};
constexpr Kind cause{'u'};   ///< Under a point.
constexpr Kind step{'e'};    ///< An effect, a description or a control, under a cause or a control.
constexpr Kind line{'d'};    ///< Under a person or a reply.
constexpr Kind reply{'r'};   ///< Under a line.
constexpr Kind object{'h'};  ///< Of the scene. Its id is its name in the game.
constexpr Kind scene{'w'};
constexpr Kind implicit{
    'i'};  ///< Only ever named by a slot: the subject or the actor of the cause that the slot is in.
}  // namespace kind

namespace field {
using namespace tandem::field;
constexpr auto needs = "needs";          ///< How many predecessors must succeed
constexpr auto otherwise = "otherwise";  ///< bool: under a question, it is in the section No
constexpr auto position = "position";    ///< Point: the middle of an object, in metres
constexpr auto locked = "locked";        ///< bool, as the game begins
constexpr auto hidden = "hidden";        ///< likewise
}  // namespace field

namespace right {
constexpr Right story{.name = "story", .part = translatable("the story")};
constexpr Right dialogue{.name = "dialogue", .part = translatable("the dialogue")};
}  // namespace right

constexpr std::size_t max_points = 2'000;
constexpr std::size_t max_arcs = 4'000;
constexpr std::size_t max_causes = 5'000;
constexpr std::size_t max_steps = 20'000;
constexpr std::size_t max_lines = 2'000;  ///< And as many replies.
constexpr std::size_t max_objects = 200;

inline EntityId start() { return EntityId::counted(kind::point, 0, 0); }
inline EntityId scene() { return EntityId::named(kind::scene, "scene"); }
constexpr auto player_key = "player";

std::vector<EntityKind> story_kinds();

/// The kind of entity that a component of this type is.
Kind kind_of(const Component& type);
/// Null unless it is a cause, a step, a line or a reply.
const Component* component_of(const Document& story, const EntityId& id);
/// The cell of one slot: "give.item".
std::string cell_of(const Component& type, const Slot& slot);
/// What a slot that names something holds. Empty if nothing.
EntityId filler_of(const Document& story, const EntityId& id, const Slot& slot);

Sort sort_of_object(const Document& story, const EntityId& object);
/// How many of its predecessors a point waits for.
std::size_t needs_of(const Document& story, const EntityId& point);
/// The entity that it is under, at any depth, and that is under nothing. That may be itself.
EntityId top_of(const Document& story, EntityId id);
/// Whether it is in the section No of a question.
bool under_no(const Document& story, const EntityId& step);
/// Those of a question's section No, or else all the others.
std::vector<EntityId> section_of(const Document& story, const EntityId& parent, bool no = false);

}  // namespace tandem::story
