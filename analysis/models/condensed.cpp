#include "analysis/models/condensed.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <numeric>
#include <span>

namespace tandem::analysis {
namespace {

using RowSpan = std::span<const std::uint32_t>;

/// Larger clusters are seldom alike, and would need that many more of their kind to gain anything.
constexpr std::size_t largest_condensed = 256;

/// The rows, cluster by cluster, and where each cluster ends.
std::pair<std::vector<std::uint32_t>, std::vector<std::uint32_t>> clusters_of(const ModelData& data) {
  std::vector<std::uint32_t> leaders(static_cast<std::size_t>(data.y.size()));
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::uint32_t row) {
    while (leaders[row] != row) row = leaders[row] = leaders[leaders[row]];
    return row;
  };
  for (const Grouping& grouping : data.groupings) {
    std::vector<std::optional<std::uint32_t>> firsts(static_cast<std::size_t>(grouping.groups));
    for (std::uint32_t row = 0; row < leaders.size(); ++row) {
      std::optional<std::uint32_t>& first = firsts[grouping.of_row[row]];
      first = first.value_or(row);
      const auto [earlier, later] = std::minmax({leader_of(*first), leader_of(row)});
      leaders[later] = earlier;
    }
  }
  std::vector<std::uint32_t> ends(leaders.size());
  for (std::uint32_t row = 0; row < leaders.size(); ++row) ++ends[leader_of(row)];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
  std::vector<std::uint32_t> rows(leaders.size());
  for (std::uint32_t row = 0; row < leaders.size(); ++row) rows[ends[leader_of(row)]++] = row;
  ends.erase(std::ranges::unique(ends).begin(), ends.end());
  return {std::move(rows), std::move(ends)};
}

/// For each of a cluster's rows, its group among the cluster's, counted from 0.
class LocalGroups {
 public:
  explicit LocalGroups(const Grouping& grouping)
      : grouping_{&grouping}, numbers_(static_cast<std::size_t>(grouping.groups)) {}

  /// Returns how many groups the cluster has.
  std::uint32_t number(RowSpan rows) {
    std::uint32_t count = 0;
    for (const std::uint32_t row : rows) {
      std::uint32_t& own = numbers_[grouping_->of_row[row]];
      if (own == 0) own = count + 1;
      count = std::max(count, own);
    }
    return count;
  }

  std::uint32_t of(std::uint32_t row) const { return numbers_[grouping_->of_row[row]] - 1; }

 private:
  const Grouping* grouping_;
  std::vector<std::uint32_t> numbers_;
};

/// Keeps the triangular R for which R'R is the sum of vv' over all that were added, by Givens' rotations.
void add_to_root(Eigen::MatrixXd& transposed, Eigen::VectorXd& added) {
  for (Eigen::Index place = 0; place < added.size(); ++place) {
    const double own = transposed(place, place);
    const double length = std::sqrt((own * own) + (added(place) * added(place)));
    if (length == 0) continue;
    const double cosine = own / length;
    const double sine = added(place) / length;
    for (Eigen::Index later = place; later < added.size(); ++later) {
      const double kept = transposed(later, place);
      transposed(later, place) = (cosine * kept) + (sine * added(later));
      added(later) = (cosine * added(later)) - (sine * kept);
    }
  }
}

class Condenser {
 public:
  Condenser(const ModelData& data, const Eigen::VectorXd& y) : data_{&data}, y_{&y} {
    for (const Grouping& grouping : data.groupings) {
      locals_.emplace_back(grouping);
      result_.data.groupings.emplace_back();
    }
    result_.copies.resize(locals_.size());
  }

  Condensed condense() && {
    const auto [rows, ends] = clusters_of(*data_);
    std::vector<std::vector<RowSpan>> kinds;
    boost::unordered_flat_map<std::vector<double>, std::size_t> by_design;
    std::vector<double> design;
    std::vector<double> first_random_part;
    result_.balanced = ends.size() > 1;
    for (std::size_t start = 0; const std::uint32_t end : ends) {
      const RowSpan cluster = RowSpan{rows}.subspan(start, end - start);
      start = end;
      describe_random_part(cluster, design);
      if (kinds.empty()) first_random_part = design;
      result_.balanced = result_.balanced && design == first_random_part;
      std::size_t kind = kinds.size();
      if (cluster.size() <= largest_condensed) {
        for (const std::uint32_t row : cluster)
          std::ranges::copy(data_->x.columns.row(row), std::back_inserter(design));
        kind = by_design.try_emplace(design, kind).first->second;
      }
      kinds.resize(std::max(kinds.size(), kind + 1));
      kinds[kind].push_back(cluster);
    }
    for (const std::vector<RowSpan>& alike : kinds) add_kind(alike);
    return std::move(*this).finished();
  }

 private:
  void describe_random_part(RowSpan cluster, std::vector<double>& design) {
    design.assign(1, static_cast<double>(cluster.size()));
    for (std::size_t term = 0; term < locals_.size(); ++term) {
      locals_[term].number(cluster);
      const Eigen::MatrixXd& effects = data_->groupings[term].basis.columns;
      for (const std::uint32_t row : cluster) {
        design.push_back(locals_[term].of(row));
        for (Eigen::Index slope = 1; slope < effects.cols(); ++slope) design.push_back(effects(row, slope));
      }
    }
  }

  void fill(Eigen::VectorXd& values, RowSpan cluster) const {
    std::ranges::transform(cluster, values.begin(), [&](std::uint32_t row) { return (*y_)(row); });
  }

  void add_kind(const std::vector<RowSpan>& alike) {
    const Eigen::Index size = std::ssize(alike.front());
    Eigen::VectorXd values(size);
    if (std::ssize(alike) <= size + 1) {
      for (const RowSpan cluster : alike) {
        fill(values, cluster);
        add_cluster(cluster, values, 1, 1);
      }
      return;
    }
    Eigen::VectorXd mean = Eigen::VectorXd::Zero(size);
    Eigen::MatrixXd root = Eigen::MatrixXd::Zero(size, size);
    double count = 0;
    for (const RowSpan cluster : alike) {
      fill(values, cluster);
      values -= mean;
      mean += values / ++count;
      values *= std::sqrt((count - 1) / count);
      add_to_root(root, values);
    }
    add_cluster(alike.front(), std::sqrt(count) * mean, std::sqrt(count), count - static_cast<double>(size));
    for (const Eigen::VectorXd column : root.colwise()) add_cluster(alike.front(), column, 0, 1);
  }

  void add_cluster(RowSpan cluster, const Eigen::VectorXd& values, double of_fixed_part, double copies) {
    sources_.insert(sources_.end(), cluster.begin(), cluster.end());
    values_.insert(values_.end(), values.begin(), values.end());
    scales_.resize(sources_.size(), of_fixed_part);
    for (std::size_t term = 0; term < locals_.size(); ++term) {
      Grouping& grouping = result_.data.groupings[term];
      for (const std::uint32_t row : cluster)
        grouping.of_row.push_back(static_cast<std::uint32_t>(grouping.groups) + locals_[term].of(row));
      grouping.groups += locals_[term].number(cluster);
      result_.copies[term].resize(static_cast<std::size_t>(grouping.groups), copies);
    }
  }

  Condensed finished() && {
    ModelData& data = result_.data;
    data.y = Eigen::VectorXd::Map(values_.data(), std::ssize(values_));
    data.x.columns = data_->x.columns(sources_, Eigen::all);
    data.x.columns.array().colwise() *= Eigen::ArrayXd::Map(scales_.data(), std::ssize(scales_));
    for (std::size_t term = 0; term < locals_.size(); ++term)
      data.groupings[term].basis.columns = data_->groupings[term].basis.columns(sources_, Eigen::all);
    return std::move(result_);
  }

  const ModelData* data_;
  const Eigen::VectorXd* y_;
  std::vector<LocalGroups> locals_;
  std::vector<std::uint32_t> sources_;  ///< For each new row, the one whose design it has.
  std::vector<double> values_;
  std::vector<double> scales_;
  Condensed result_;
};

}  // namespace

Condensed condensed(const ModelData& data, const Eigen::VectorXd& y) { return Condenser{data, y}.condense(); }

}  // namespace tandem::analysis
