#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/fields.hpp"
#include "tasks/arena/check.hpp"
#include "tasks/scene/way_finder.hpp"

namespace tandem::arena {

/// What a check asks of a scene.
struct SceneRule {
  enum class Type : std::uint8_t {
    count,         ///< It has this many of the prefab.
    sound,         ///< It has no problems.
    reachable,     ///< The player can get to each exit, or each coin.
    reach_unseen,  ///< The same, without being seen.
    walk,          ///< The quickest way to an exit takes this many seconds.
    delay,         ///< Staying unseen makes it this many seconds slower.
    patrol,        ///< This many guards walk a route.
    inside,        ///< It has the prefab in the area, and nowhere else.
  };
  Type type = Type::sound;
  std::string prefab;
  double min = 0;
  std::optional<double> max;
  Wall area;
};

/// One rule, or a list of them.
Schema scene_rules_schema();
std::vector<SceneRule> read_scene_rules(const Field& rules);

/// Judges one document's scene. The rules share its searches, which are made when they are first needed.
class SceneJudge {
 public:
  explicit SceneJudge(const Document& document) : document_{document} {}

  /// That of the first rule that the scene breaks, or else of the check's first.
  Verdict verdict_on(const std::string& check, std::span<const SceneRule> rules);

 private:
  Verdict judge(const SceneRule& rule);
  Verdict judge_reach(const SceneRule& rule);
  Verdict judge_time(const SceneRule& rule);
  const Ways& ways(Manner manner);
  /// To any exit; null if there is none.
  const Way* quickest_way_out(Manner manner);

  const Document& document_;
  std::map<Manner, Ways> ways_;
};

}  // namespace tandem::arena
