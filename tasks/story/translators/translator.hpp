#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "tasks/story/script.hpp"
#include "tasks/story/translators/template.hpp"

namespace tandem::story {

/// A folder that turns stories into the code of one engine.
struct Translator {
  std::string name;
  std::string extension;
  std::string story_system;
  std::map<std::string, Template, std::less<>> code;  ///< Of the language dictionary.
  std::map<std::string, Template, std::less<>> api;   ///< By the id of a cause, an effect or a description.
  std::string plain;                                  ///< The punctuation that stands for itself in a text.
  std::map<std::string, std::string, std::less<>> escapes;
};

/// Throws a Refusal with all of its mistakes.
Translator read_translator(const std::filesystem::path& folder);

/// The ids of the components in the script that the translator has no code for.
std::set<std::string> untranslated(const Script& script, const Translator& translator);

std::string translate(const Script& script, const Translator& translator);

}  // namespace tandem::story
