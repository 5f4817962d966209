#include "harness/client/replay/tree_track.hpp"

namespace tandem {

void TreeTrack::add_version(const Changes& changes) {
  const std::size_t version = ends_.size();
  for (const Change& change : changes) {
    Link link{.version = version};
    if (const auto [latest, first] = latest_.try_emplace({change.entity, change.field}, links_.size()); !first) {
      Link& earlier = links_[std::exchange(latest->second, links_.size())];
      earlier.next = version;
      link.previous = earlier.version;
    }
    links_.push_back(link);
    changes_.push_back(change);
  }
  ends_.push_back(links_.size());
}

void TreeTrack::wind(Document& document, std::size_t from, std::size_t to) const {
  for (std::size_t index = ends_.at(from); index < ends_.at(to); ++index) {
    const Change& change = changes_[index];
    if (links_[index].next > to) document.put(change.entity, change.field, change.after);
  }
  for (std::size_t index = ends_.at(from); index > ends_.at(to); --index) {
    const Change& change = changes_[index - 1];
    if (links_[index - 1].previous <= to) document.put(change.entity, change.field, change.before);
  }
}

}  // namespace tandem
