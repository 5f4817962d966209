#pragma once

#include "tasks/document/document.hpp"
#include "tasks/tree/xml/xml.hpp"

namespace tandem::xml {

/// False for a disabled node, and for one that is yet to say what it calls.
bool runs_in_xml(const Document& document, const EntityId& node);

/// Says what the document has that XML has no place for.
void add_shortfalls(const Document& document, Losses& losses);

}  // namespace tandem::xml
