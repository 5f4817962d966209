#include "harness/study/events/telemetry_limits.hpp"

#include "support/text.hpp"

namespace tandem {
namespace {

struct Shortener {
  static bool is_long(const std::string& text) { return character_count(text) > max_observed_characters; }
  static bool is_long(const EntityId& id) { return is_long(id.text); }
  static bool is_long(const RowId& row) { return is_long(row.entity) || is_long(row.field); }
  static bool is_long(BranchId) { return false; }

  static void cut(std::string& text) { text.resize(first_characters(text, max_observed_characters).size()); }
  static void cut(EntityId& id) {
    if (is_long(id)) id = {};
  }
  template <typename Name>
  static void cut(std::set<Name>& names) {
    std::size_t kept = 0;
    std::erase_if(names, [&](const Name& name) { return is_long(name) || ++kept > max_nodes; });
  }
  static void cut(Poses& poses) {
    std::erase_if(poses, [](const auto& pose) { return is_long(pose.first); });
  }
  /// Anything else must have a fixed size, or this does not compile.
  template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
  static void cut(Plain&) {}

  void operator()(auto& fact) const {
    each_field(fact, [](auto, auto& value) { cut(value); });
  }
};

}  // namespace

void shorten(Telemetry& telemetry) { std::visit(Shortener{}, telemetry); }

void shorten(Presence& presence) { Shortener{}(presence); }

}  // namespace tandem
