#include "harness/editors/tree/model/node_offers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <sstream>

#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

/// Lower is better.
std::optional<int> match_of(const NodeOffer& offer, const std::string& typed) {
  const std::string query = offer.stub.empty() ? typed : stub_name_for(typed);
  if (mentions(offer.name.substr(0, query.size()), query)) return offer.name.size() == query.size() ? 0 : 1;
  if (mentions(offer.name, query)) return 2;
  if (mentions(family_name(offer.type->family), typed)) return 3;
  return mentions(offer.help, typed) ? std::optional{4} : std::nullopt;
}

}  // namespace

std::vector<NodeOffer> node_offers(const Document& document) {
  std::vector<NodeOffer> offers;
  for (const EntityId& stub : document.all(kind::stub)) {
    const NodeType& type = node_type_for(document, stub);
    const auto& purpose = document.get<std::string>(stub, field::comment);
    const std::string name{stub.key()};
    offers.push_back({.type = &type, .name = name, .help = purpose.empty() ? type.help : purpose, .stub = name});
  }
  for (const NodeType& type : node_types()) {
    if (!type.is_stub()) offers.push_back({.type = &type, .name = type.name, .help = type.help});
  }
  return offers;
}

std::vector<NodeOffer> matching_offers(const Editor& editor, const std::string& query) {
  std::vector<NodeOffer> found = node_offers(editor.document());
  std::erase_if(found, [&](const NodeOffer& offer) { return !match_of(offer, query); });
  std::ranges::stable_sort(found, {}, [&](const NodeOffer& offer) { return match_of(offer, query); });
  const std::string name = stub_name_for(query);
  if (!editor.may_change(right::stubs) || !declare_stub(editor.document(), name, "action")) return found;
  for (const StubForm& form : stub_forms().first(2)) {
    found.push_back({.type = find_node_type(form.node_type),
                     .name = fmt::format("New {} {}", form.id, name),
                     .help = fmt::format("Declares this {} as a stub, to use now and implement later.", form.id),
                     .stub = name,
                     .new_form = std::string{form.id}});
  }
  return found;
}

std::vector<EditorIntent> take_offer(const NodeOffer& offer, intent::AddNode add) {
  add.type = offer.type->id;
  add.stub = offer.stub;
  if (offer.new_form.empty()) return {add};
  return {intent::DeclareStub{.name = offer.stub, .form = offer.new_form}, add};
}

bool mentions(std::string_view words, std::string_view query) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return query.empty() || !std::ranges::search(words, query, {}, lower, lower).empty();
}

std::string stub_name_for(std::string_view typed) {
  std::istringstream words{std::string{typed}};
  const std::vector<std::string> parts{std::istream_iterator<std::string>{words}, {}};
  return fmt::to_string(fmt::join(parts, "_"));
}

}  // namespace tandem
