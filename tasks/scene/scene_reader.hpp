#pragma once

#include "tasks/tree/entity_reader.hpp"

namespace tandem {

/// Reads the "scene" of a tree file.
void read_scene(EntityReader& reader, const Json& json, const FilePath& path);

}  // namespace tandem
