#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/json.hpp"
#include "support/mistake.hpp"
#include "support/schema.hpp"

namespace tandem {

Names ids_of(const auto& all) {
  Names ids;
  for (const auto& one : all) ids.emplace_back(one.id);
  return ids;
}

Names names_of(const auto& all) {
  Names names;
  for (const auto& one : all) names.emplace_back(one.name);
  return names;
}

Names keys_of(const auto& map) {
  Names keys;
  for (const auto& [key, value] : map) keys.emplace_back(key);
  return keys;
}

/// The fix for a word that is none of `names`: `Did you mean "sync"?`, or else `Use one of none, async, sync.`
std::string suggestion(std::string_view word, const Names& names);

/// A place in a JSON file that a person wrote, with the value there if there is one.
///
/// Reading never fails. A value of the wrong shape adds a mistake and reads as if it were absent, and whatever is
/// inside something absent is absent too, without complaint. So one pass finds every mistake, and each only once.
class Field {
 public:
  /// The top of a file, which is absent if the text is not JSON or its "format" is a later one. It must be an
  /// object that has only "format", "$schema" and these keys. `mistakes` must outlive every field of the file.
  static Field open(std::string file, std::string_view text, Names keys, std::vector<Mistake>& mistakes);

  /// Likewise with the keys of a schema, which must outlive them too.
  static Field open(std::string file, std::string_view text, const Schema& schema, std::vector<Mistake>& mistakes);

  explicit operator bool() const { return value_ != nullptr; }
  bool is_text() const;
  bool is_object() const;

  /// This field as an object with no other keys than these. A misspelt key is reported, then read as it was meant.
  Field object(const Names& keys) const;
  Field operator[](std::string_view key) const;
  /// Reports a key that is missing, or whose text is empty.
  Field required(std::string_view key) const;
  /// The keys and values of an object whose keys are the writer's to choose.
  std::vector<std::pair<std::string, Field>> entries() const;
  /// Empty if its length is outside these bounds.
  std::vector<Field> list(std::size_t fewest, std::size_t most) const;

  std::string text(std::string_view otherwise = "") const;
  /// Text that is safe as a file name and as a column name, or else empty.
  std::string id() const;
  /// An id that is not yet among `taken`, which gains it, or else empty.
  std::string new_id(std::set<std::string>& taken) const;
  bool flag(bool otherwise = false) const;
  std::optional<double> number(double low, double high) const;
  std::optional<double> whole_number(double low, double high) const;
  /// The index of this text among `names`. `what` completes "... is not": "a condition".
  std::optional<std::size_t> one_of(const Names& names, std::string_view what) const;

  /// `names` are in the enumeration's order.
  template <typename Enum>
  Enum choice(const Names& names, std::string_view what, Enum otherwise) const {
    const auto index = one_of(names, what);
    return index ? static_cast<Enum>(*index) : otherwise;
  }

  // In a file that was opened with a schema, these take their keys, bounds and names from it.
  Field object() const;
  std::vector<Field> list() const;
  /// A whole one, if the schema says so.
  std::optional<double> number() const;
  std::optional<std::size_t> one_of(std::string_view what) const;
  template <typename Enum>
  Enum choice(std::string_view what, Enum otherwise) const {
    return choice(expected(Schema::Kind::word).words, what, otherwise);
  }

  void report(std::string cause, std::string fix) const;

 private:
  struct File;
  Field(std::shared_ptr<File> file, std::string place, const Json* value, const Schema* schema = nullptr);
  /// Throws std::logic_error unless the schema allows that kind here.
  const Schema& expected(Schema::Kind kind) const;
  Field child(std::string_view key, const Json* value) const;
  void wrong_shape(std::string_view wanted) const;

  std::shared_ptr<File> file_;
  std::string place_;
  const Json* value_;
  const Schema* schema_;
  std::map<std::string, std::string, std::less<>> misspelt_;  ///< The key as written, by the key that was meant.
};

}  // namespace tandem
