#include "support/translation.hpp"

#include <utility>

namespace tandem {
namespace {

const Catalogue*& spoken() {
  thread_local const Catalogue* catalogue = nullptr;
  return catalogue;
}

const std::string* translation_of(std::string_view english) {
  if (spoken() == nullptr) return nullptr;
  const auto found = spoken()->find(english);
  return found == spoken()->end() ? nullptr : &found->second;
}

}  // namespace

Speaking::Speaking(const Catalogue& catalogue) : before_{std::exchange(spoken(), &catalogue)} {}

Speaking::~Speaking() { spoken() = before_; }

const char* tr(const char* english) {
  const std::string* translation = translation_of(english);
  return translation == nullptr ? english : translation->c_str();
}

std::string tr(std::string_view english) {
  const std::string* translation = translation_of(english);
  return translation == nullptr ? std::string{english} : *translation;
}

}  // namespace tandem
