#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <unordered_set>

#include "support/overloaded.hpp"
#include "tasks/document/document.hpp"

namespace tandem {
namespace {

using NamedCell = Entity::NamedCell;

/// Nearly every entity is made with so many.
constexpr std::size_t fewest_cells = 4;

const std::string& interned(const std::string& field) {
  static std::mutex adding;
  static auto& names = *new std::unordered_set<std::string>;  // Never freed, since cells may outlive any other static.
  const std::scoped_lock lock{adding};
  return *names.insert(field).first;
}

constexpr auto name_of = [](const std::shared_ptr<const NamedCell>& cell) { return std::string_view{cell->first}; };

std::uint64_t hash_of(const Value& value) {
  const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
  const std::hash<std::string> of_text;
  return std::visit(Overloaded{[](bool flag) -> std::uint64_t { return flag ? 1 : 0; }, bits,
                               [&](const std::string& text) -> std::uint64_t { return of_text(text); },
                               [&](const Point& point) { return bits(point.x) ^ std::rotl(bits(point.y), 32); },
                               [&](const Place& place) -> std::uint64_t { return of_text(place.key); },
                               [](const auto& /*rare*/) -> std::uint64_t { return 0; }},
                    value);
}

/// Most cells equal one that was written a moment before: to a partner's branch, or to another node of the same paste.
/// Sharing that one makes a room less than half the size.
std::shared_ptr<const NamedCell> shared_cell(const std::string& field, Cell cell) {
  constexpr unsigned slot_bits = 12;
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;  // Fibonacci hashing: Knuth, TAOCP, section 6.4.
  thread_local std::array<std::shared_ptr<const NamedCell>, std::size_t{1} << slot_bits> recent;
  const std::uint64_t hash = hash_of(cell.value) ^ std::hash<std::string>{}(field);
  auto& slot = recent.at((hash * golden_ratio) >> (64 - slot_bits));
  if (!slot || slot->first != field || slot->second != cell)
    slot = std::make_shared<NamedCell>(NamedCell{interned(field), std::move(cell)});
  return slot;
}

}  // namespace

const Cell* Entity::find(std::string_view field) const {
  // Among so few, comparing lengths first beats a binary search.
  const auto at = std::ranges::find(cells_, field, name_of);
  return at != cells_.end() ? &(*at)->second : nullptr;
}

std::shared_ptr<const Value> Entity::shared_value(std::string_view field) const {
  const auto at = std::ranges::find(cells_, field, name_of);
  return at != cells_.end() ? std::shared_ptr<const Value>{*at, &(*at)->second.value} : nullptr;
}

void Entity::put(const std::string& field, std::optional<Cell> cell) {
  auto written = cell ? shared_cell(field, std::move(*cell)) : nullptr;
  if (cells_.empty()) cells_.reserve(fewest_cells);
  auto at = std::ranges::lower_bound(cells_, std::string_view{field}, {}, name_of);
  if (at != cells_.end() && (*at)->first == field) at = cells_.erase(at);
  if (written) cells_.insert(at, std::move(written));
}

void Entity::share_cells_with(const Entity& other) {
  for (auto& cell : cells_) {
    const auto twin = std::ranges::find(other.cells_, name_of(cell), name_of);
    if (twin != other.cells_.end() && *twin != cell && **twin == *cell) cell = *twin;
  }
  cells_.shrink_to_fit();
}

bool Entity::operator==(const Entity& other) const { return std::ranges::equal(*this, other); }

}  // namespace tandem
