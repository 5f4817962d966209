#pragma once

#include <string>

#include "tasks/document/document.hpp"

namespace tandem {

/// C++ that compiles by itself, with a method for each action and sense that returns the stub's default. Stubs that
/// share a variable, directly or through others, are methods of one class, whose members are those variables.
std::string cpp_skeletons(const Document& document);

}  // namespace tandem
