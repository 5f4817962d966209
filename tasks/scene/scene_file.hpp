#pragma once

#include "tasks/document/entity_reader.hpp"

namespace tandem {

// The "scene" of a tree file.
void read_scene(EntityReader& reader, const Json& json, const FilePath& path);
Json scene_json(const Document& document);

}  // namespace tandem
