#pragma once

#include <map>
#include <set>

#include "tasks/document/document.hpp"
#include "tasks/tree/kinds.hpp"
#include "tasks/tree/xml/includes.hpp"

namespace tandem::xml {

/// Gives a document the trees and stubs of a file, each under a name of its own, and finds them again by ID.
class Declarations {
 public:
  /// Declares every tree and model.
  Declarations(Document& document, const Contents& contents, Losses& losses);

  /// Empty if the file has none with that ID.
  EntityId tree(const std::string& id) const { return trees_.contains(id) ? trees_.at(id) : EntityId{}; }
  bool has_model(const std::string& id) const { return modelled_.contains(id); }
  /// The stub that a node uses. If there is no model for it, it is declared now, and gains the node's ports.
  EntityId stub_for(const std::string& id, std::string_view form, const Element& use, const Attributes& given);

  /// Writes a field, unless that is what it reads as already.
  void set(const EntityId& id, const std::string& field, Value value);
  void set_comment(const EntityId& id, const Element& element);

 private:
  void declare_tree(const Element& tree, std::size_t index, bool main);
  void declare_model(const Element& model, std::size_t index, Losses& losses);
  EntityId declare_stub(const std::string& id, std::string_view form);
  EntityId declare(Kind kind, const std::string& id);
  void spell(const EntityId& id, std::string_view key, const std::string& text, const Element& source);

  Document& document_;
  std::map<std::string, EntityId> trees_;
  std::map<std::string, EntityId> stubs_;
  std::set<std::string> modelled_;
  std::set<std::string> names_{std::string{main_tree().key()}};  ///< A tree with a stub's name would implement it.
};

}  // namespace tandem::xml
