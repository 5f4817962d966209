#pragma once

// What the readers of a JSON file's sections share.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "support/fields.hpp"
#include "support/json.hpp"
#include "support/mistake.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

/// A place in the file: "root.children[1].seconds".
struct FilePath {
  std::string text;
  FilePath operator/(std::string_view key) const;
  FilePath operator[](std::size_t index) const;
};

/// A value in a few words, for a message.
std::string described(const Json& json);

/// Puts what it reads into a document, and adds what is wrong to a list.
class EntityReader {
 public:
  EntityReader(Document blank, const std::string& file, std::vector<Mistake>& mistakes)
      : document{std::move(blank)}, file_{file}, mistakes_{mistakes} {}

  void mistake(const FilePath& path, std::string cause, std::string fix);
  /// Returns `holds`.
  bool expect(bool holds, const Json& json, const FilePath& path, std::string_view wanted);
  void unknown_key(const FilePath& path, std::string_view key, std::string_view owner, std::string_view keys);
  bool check_name(std::string_view name, const FilePath& path);
  void put(const EntityId& id, const std::string& field, std::optional<Value> value);

  /// Creates an entity from an object of its fields, and says whether it could. The caller reads `other_keys`, and
  /// writes any field that is named among them.
  bool read_entity(const EntityId& id, const Json& json, const FilePath& path, const Names& other_keys = {});
  /// Reads a key that is the name of a plain field. False if it is not.
  bool read_field(const EntityId& id, const std::string& key, const Json& json, const FilePath& owner);
  std::optional<Operand> read_constant(const Json& json, const FilePath& path);
  /// A constant of the same type as the example.
  std::optional<Operand> read_like(const Value& example, const Json& json, const FilePath& path,
                                   const std::string& or_else = "");

  Document document;

 private:
  std::optional<Value> read_value(const FieldSpec& spec, const Json& json, const FilePath& path);
  Point read_point(const Json& json, const FilePath& path);
  std::string read_text(const Json& json, const FilePath& path);
  Attributes read_attributes(const Json& json, const FilePath& path);
  StubPorts read_ports(const Json& json, const FilePath& path);

  const std::string& file_;
  std::vector<Mistake>& mistakes_;
};

}  // namespace tandem
