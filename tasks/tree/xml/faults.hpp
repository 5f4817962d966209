#pragma once

// What BehaviorTree.CPP refuses, when it loads a file or first ticks a node. The rules are those of its
// src/xml_parsing.cpp and of its control nodes, as of 4.9.

#include "tasks/tree/xml/vocabulary.hpp"
#include "tasks/tree/xml/xml.hpp"

namespace tandem::xml {

std::string fault_note(std::string_view cause_and_fix);

/// Adds a note for each fault of a file that is about to be written.
void add_faults(const Element& root, Version version, Losses& losses);

}  // namespace tandem::xml
