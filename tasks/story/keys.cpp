#include "tasks/story/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "tasks/story/slots.hpp"

namespace tandem::story {
namespace {

constexpr std::size_t longest_key = 28;

/// Its first words.
std::string slug(std::string_view words, std::string_view otherwise) {
  std::string key;
  for (const char byte : words) {
    const auto letter = static_cast<unsigned char>(byte);
    if (key.size() == longest_key) break;
    if (letter < 0x80 && std::isalnum(letter) != 0) {
      key += static_cast<char>(std::tolower(letter));
    } else if (!key.empty() && key.back() != '_' && byte != '\'') {
      key += '_';
    }
  }
  if (key.ends_with('_')) key.pop_back();
  return key.empty() ? std::string{otherwise} : key;
}

class Namespace {
 public:
  std::string take(const std::string& wanted) {
    std::string key = wanted;
    for (int& number = uses_[wanted]; !taken_.insert(key).second;) key = fmt::format("{}_{}", wanted, ++number + 1);
    return key;
  }

 private:
  std::set<std::string> taken_{"actor", "subject"};
  std::map<std::string, int> uses_;
};

}  // namespace

Keys::Keys(const Document& story) {
  Namespace points;
  Namespace lines;
  const auto name_all_under = [&](const EntityId& top) {
    std::map<EntityId, Namespace> labels;
    for (const EntityId& id : subtree(story, top)) {
      const Component* type = component_of(story, id);
      const auto& name = story.get<std::string>(id, field::name);
      if (id.is(kind::object)) keys_[id] = id.key();
      if (id.is(kind::point)) keys_[id] = points.take(slug(name, id == start() ? "start" : "point"));
      if (type != nullptr && type->family == Family::description)
        keys_[id] = labels[cause_of(story, id)].take(slug(name, type->id));
      if (type != nullptr && type->family == Family::speech)
        keys_[id] = lines.take(slug(story.get<std::string>(id, cell_of(*type, type->slots.front())), type->id));
    }
  };
  for (const Kind tops : {kind::object, kind::point, kind::cause, kind::step, kind::line, kind::reply})
    std::ranges::for_each(loose(story, tops), name_all_under);
}

std::string Keys::of(const EntityId& id) const {
  const auto found = keys_.find(id);
  return found == keys_.end() ? "" : found->second;
}

}  // namespace tandem::story
