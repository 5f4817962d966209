#include "reports/findings/design.hpp"

#include <algorithm>

#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

/// Not with a comma, which separates the cells in a list.
std::string with_slash(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + "/" + second;
}

Slice whole_slice(const Variable& factor, const std::vector<analysis::Filter>& where) {
  Slice slice{.factor = factor, .where = where};
  for (const Variable::Value& level : factor.levels) slice.cells.push_back(level.label);
  return slice;
}

/// Splits each slice by the levels of another factor, which is named before or after its own.
std::vector<Slice> held_at_each(const std::vector<Slice>& slices, const Variable& other, bool before) {
  std::vector<Slice> split;
  for (const Slice& whole : slices) {
    for (const Variable::Value& held : other.levels) {
      const auto extended = [&](const std::string& label) {
        return before ? with_slash(held.label, label) : with_slash(label, held.label);
      };
      Slice& slice = split.emplace_back(whole);
      narrow(slice.where, other.id, held.id);
      slice.held = extended(slice.held);
      std::ranges::transform(slice.cells, slice.cells.begin(), extended);
    }
  }
  return split;
}

}  // namespace

void narrow(std::vector<analysis::Filter>& where, const std::string& column, const std::string& value) {
  std::erase_if(where, [&](const analysis::Filter& filter) { return filter.column == column; });
  where.push_back({.column = column, .value = value});
}

std::string Slice::title() const {
  if (!averaged_over.empty()) return factor.label + ", averaged over " + averaged_over;
  return held.empty() ? "" : name();
}

std::vector<Slice> Design::slices() const {
  std::vector<Slice> all;
  for (std::size_t own = 0; own < factors.size(); ++own) {
    std::vector<Slice> slices{whole_slice(factors[own], where)};
    for (std::size_t other = own; other > 0; --other) slices = held_at_each(slices, factors[other - 1], true);
    for (std::size_t other = own + 1; other < factors.size(); ++other) {
      slices = held_at_each(slices, factors[other], false);
    }
    all.insert(all.end(), slices.begin(), slices.end());
  }
  return all;
}

std::vector<Slice> Design::margins() const {
  std::vector<Slice> margins;
  for (const Variable& own : factors) {
    std::vector<std::string> others;
    for (const Variable& other : factors) {
      if (&other != &own) others.push_back(other.label);
    }
    margins.emplace_back(whole_slice(own, where)).averaged_over = listed(others);
  }
  return margins;
}

std::vector<Slice> Design::cells() const {
  std::vector<Slice> cells;
  for (const Slice& slice : slices()) {
    if (slice.factor.id != factors.front().id) break;
    for (std::size_t level = 0; level < slice.cells.size(); ++level) {
      Slice& cell = cells.emplace_back(slice);
      cell.factor.levels = {slice.factor.levels[level]};
      cell.cells = {slice.cells[level]};
      narrow(cell.where, slice.factor.id, slice.factor.levels[level].id);
    }
  }
  return cells;
}

}  // namespace tandem::reports
