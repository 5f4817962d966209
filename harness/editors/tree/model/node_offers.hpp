#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tasks/tree/catalogue.hpp"

namespace tandem {

/// A node that can be added: a type of the catalogue, or one of the document's stubs.
struct NodeOffer {
  const NodeType* type = nullptr;
  std::string name;
  std::string help;
  std::string stub;
  std::string new_form;  ///< Set if the stub is yet to be declared, as this.
};

/// With its name and help as they are shown.
NodeOffer offer_of(const NodeType& type);

/// The stubs first, then the catalogue's own types.
std::vector<NodeOffer> node_offers(const Document& document);

/// What the query may mean, the likeliest first: a name or the start of one of its words; for someone who may, a new
/// action or sense of that name; and only then the inside of a name, or the start of a word of the help.
std::vector<NodeOffer> matching_offers(const Editor& editor, const std::string& query);

/// Adds the offered node as `add` says, whose type it fills in.
std::vector<EditorIntent> take_offer(const NodeOffer& offer, intent::AddNode add);

/// What is meant by a name that is typed with spaces.
std::string stub_name_for(std::string_view typed);

}  // namespace tandem
