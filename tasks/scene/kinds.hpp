#pragma once

#include <vector>

#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

namespace kind {
constexpr Kind ground{'l'};  ///< What a scene stands on.
constexpr Kind object{'o'};
constexpr Kind note{'c'};  ///< Feedback on an object.
}  // namespace kind

namespace field {
constexpr auto position =
    translatable("position");  ///< Point: the middle of an object, in metres from the ground's top left
constexpr auto rotation = translatable("rotation");  ///< degrees, clockwise
constexpr auto scale = "scale";                      ///< Point: times its prefab's width and depth

constexpr auto about = "about";  ///< the id of a note's object
constexpr auto text = translatable("text");
constexpr auto resolved = translatable("resolved");  ///< bool
}  // namespace field

namespace right {
constexpr Right scene{.name = "scene", .part = translatable("the scene")};
constexpr Right notes{.name = "notes", .part = translatable("the notes"), .feature = "notes"};
}  // namespace right

std::vector<EntityKind> scene_kinds();

}  // namespace tandem
