#include "harness/editors/tree/model/node_offers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

/// Why a node is offered, from the likeliest meaning of what was typed to the least likely.
enum class Match : std::uint8_t {
  name,
  start_of_name,
  word_of_name,
  family,
  new_stub,
  inside_name,
  word_of_help,
  none
};

// Translators: The first words of names that ask a question, and so are more likely a sense's than an action's. List
// any number.
constexpr auto asking_words = translatable("is are was has can should sees hears");

/// In lower case, with a space before each word: "Flee_Player" is " flee player".
std::string spaced(std::string_view text) {
  std::string words;
  bool in_word = false;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    const bool letter = std::isalnum(byte) != 0 || byte >= 0x80;
    if (letter && !in_word) words += ' ';
    if (letter) words += static_cast<char>(std::tolower(byte));
    in_word = letter;
  }
  return words;
}

std::string run_together(std::string words) {
  std::erase(words, ' ');
  return words;
}

Match match_of(const NodeOffer& offer, const std::string& typed) {
  const std::string query = spaced(typed);
  if (query.empty()) return stub_name_for(typed).empty() ? Match::family : Match::none;
  const std::string name = spaced(offer.name);
  if (run_together(name) == run_together(query)) return Match::name;
  if (run_together(name).starts_with(run_together(query))) return Match::start_of_name;
  if (mentions(name, query)) return Match::word_of_name;
  const std::string family = spaced(family_name(offer.type->family));
  if (family == query) return Match::family;
  if (mentions(name, query.substr(1))) return Match::inside_name;
  return mentions(family + spaced(offer.help), query) ? Match::word_of_help : Match::none;
}

/// An action and a sense of this name, the likelier first.
std::vector<NodeOffer> new_stubs(const std::string& name) {
  std::vector<NodeOffer> offers;
  for (const StubForm& form : stub_forms().first(2)) {
    const bool sense = form.id == "sense";
    offers.push_back({.type = find_node_type(form.node_type),
                      .name = sense ? tr("New sense {}", name) : tr("New action {}", name),
                      .help = sense ? tr("Declares this sense as a stub, to use now and implement later.")
                                    : tr("Declares this action as a stub, to use now and implement later."),
                      .stub = name,
                      .new_form = std::string{form.id}});
  }
  std::istringstream words{spaced(tr(asking_words))};
  const auto begins = [&](std::string_view word) { return spaced(name).starts_with(fmt::format(" {} ", word)); };
  if (std::any_of(std::istream_iterator<std::string>{words}, {}, begins)) std::ranges::reverse(offers);
  return offers;
}

}  // namespace

NodeOffer offer_of(const NodeType& type) { return {.type = &type, .name = tr(type.name), .help = tr(type.help)}; }

std::vector<NodeOffer> node_offers(const Document& document) {
  std::vector<NodeOffer> offers;
  for (const EntityId& stub : document.all(kind::stub)) {
    const NodeType& type = node_type_for(document, stub);
    const auto& purpose = document.get<std::string>(stub, field::comment);
    const std::string name{stub.key()};
    offers.push_back({.type = &type, .name = name, .help = purpose.empty() ? tr(type.help) : purpose, .stub = name});
  }
  for (const NodeType& type : node_types()) {
    if (!type.is_stub()) offers.push_back(offer_of(type));
  }
  return offers;
}

std::vector<NodeOffer> matching_offers(const Editor& editor, const std::string& query) {
  // Of names that begin alike, the shortest is the nearest to what was typed.
  std::multimap<std::pair<Match, std::size_t>, NodeOffer> ranked;
  for (NodeOffer& offer : node_offers(editor.document())) {
    const Match match = match_of(offer, query);
    const std::size_t length = match == Match::start_of_name ? offer.name.size() : 0;
    if (match != Match::none) ranked.emplace(std::pair{match, length}, std::move(offer));
  }
  const std::string name = stub_name_for(query);
  if (editor.may_change(right::stubs) && declare_stub(editor.document(), name, "action")) {
    for (NodeOffer& offer : new_stubs(name))
      ranked.emplace(std::pair{Match::new_stub, std::size_t{0}}, std::move(offer));
  }
  std::vector<NodeOffer> found;
  for (auto& [rank, offer] : ranked) found.push_back(std::move(offer));
  return found;
}

std::vector<EditorIntent> take_offer(const NodeOffer& offer, intent::AddNode add) {
  add.type = offer.type->id;
  add.stub = offer.stub;
  if (offer.new_form.empty()) return {add};
  return {intent::DeclareStub{.name = offer.stub, .form = offer.new_form}, add};
}

std::string stub_name_for(std::string_view typed) {
  std::istringstream words{std::string{typed}};
  const std::vector<std::string> parts{std::istream_iterator<std::string>{words}, {}};
  return fmt::to_string(fmt::join(parts, "_"));
}

}  // namespace tandem
