#include "tasks/tree/feature_board.hpp"

#include <algorithm>
#include <limits>

#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

class FeatureFinder {
 public:
  explicit FeatureFinder(const Document& document) : document_{document} {}

  std::vector<Feature> find() && {
    add_below(main_tree(), begin(main_tree(), tr("The main tree")), true);
    for (const EntityId& tree : document_.all(kind::tree)) {
      if (tree != main_tree()) add_below(tree, begin(tree, title(document_, tree)), false);
    }
    const std::size_t rest = begin({}, tr("Not used yet"));
    for (const EntityId& stub : document_.all(kind::stub)) {
      if (!needed_.contains(stub)) need(rest, stub);
    }
    std::erase_if(features_, [](const Feature& feature) { return feature.stubs.empty(); });
    return std::move(features_);
  }

 private:
  std::size_t begin(const EntityId& top, std::string name) {
    features_.push_back({.top = top, .title = std::move(name)});
    return features_.size() - 1;
  }

  void need(std::size_t feature, const EntityId& stub) {
    if (!document_.living(stub) || !is_primitive(document_, stub)) return;
    needed_.insert(stub);
    if (listed_.emplace(feature, stub).second) features_[feature].stubs.push_back(stub);
  }

  void add_below(const EntityId& parent, std::size_t parents_feature, bool before_fork) {
    const std::vector<EntityId> children = document_.children(parent);
    const bool fork = before_fork && children.size() > 1;
    for (const EntityId& node : children) {
      const bool named = !document_.get<std::string>(node, field::name).empty() && document_.child_count(node) > 0;
      const std::size_t feature = fork || named ? begin(node, title(document_, node)) : parents_feature;
      need(feature, stub_of(document_, node));
      add_below(node, feature, before_fork && !fork);
    }
  }

  const Document& document_;
  std::vector<Feature> features_;
  std::set<EntityId> needed_;
  std::set<std::pair<std::size_t, EntityId>> listed_;
};

}  // namespace

std::vector<Feature> feature_board(const Document& document) {
  const auto order = [&](const EntityId& id) {
    const double rank = document.get<double>(id, field::rank);
    return rank > 0 ? rank : std::numeric_limits<double>::max();
  };
  std::vector<Feature> features = FeatureFinder{document}.find();
  std::ranges::stable_sort(features, {}, [&](const Feature& feature) { return order(feature.top); });
  for (Feature& feature : features) std::ranges::stable_sort(feature.stubs, {}, order);
  return features;
}

std::size_t column_of(const Document& document, const EntityId& stub) {
  const auto* const status = std::ranges::find(stub_statuses, document.get<std::string>(stub, field::status));
  const auto column = static_cast<std::size_t>(status - stub_statuses.begin());
  return std::min(column, stub_statuses.size() - (implemented(document, stub) ? 1 : 2));
}

Writes rank_in_order(const Document& document, std::span<const EntityId> ids) {
  Writes writes;
  for (double rank = 1; const EntityId& id : ids) {
    if (document.living(id) && document.get<double>(id, field::rank) != rank) writes.push_back({id, field::rank, rank});
    ++rank;
  }
  return writes;
}

}  // namespace tandem
