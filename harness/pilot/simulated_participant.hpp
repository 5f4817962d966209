#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <tuple>

#include "harness/client/participant/client.hpp"
#include "harness/pilot/casting.hpp"
#include "harness/pilot/respondent.hpp"
#include "tasks/craft/builder.hpp"

namespace tandem::pilot {

/// A real partner cannot be counted on to build the other shares of the solution.
enum class Builds : std::uint8_t { its_share, everything };

struct Part {
  Builds builds = Builds::its_share;
  Casting casting;
  /// Sends what an outside tool would post.
  std::function<void(const std::string& body)> post;
  bool real_models = false;
};

/// Takes part through a real client, by the same intents as a person. It reads the flow only for what a person would
/// have in their head: the solution, and the assumptions to answer from.
class SimulatedParticipant {
 public:
  /// `id` is the one that it will be given when it consents.
  SimulatedParticipant(Client& client, const Flow& flow, ParticipantId id, Random seed, Part part = {})
      : client_{client}, flow_{flow}, id_{id}, seed_{seed}, random_{seed.branch(id)}, part_{std::move(part)} {}

  /// Does the next thing, if it is time to.
  void act();

 private:
  /// How it means to go about the current task.
  struct Intention {
    std::size_t step = 0;
    std::shared_ptr<const Builder> builder;
    Time finish;
    Duration pace{};
    std::size_t said = 0;
    bool has_afterthought = true;
    bool built = false;  ///< Once it is, a missing part is a mistake that stays.
    bool errs = false;
    std::size_t deletions = 0;
    using Edition = std::tuple<std::uint64_t, BranchId, std::uint64_t>;
    std::optional<Edition> complete_at;
  };

  Respondent respondent() const { return {situation_of(flow_, flow_.participant(id_)), seed_}; }
  void answer(const screen::Questions& questions);
  void begin(const screen::Work& work, const Editor& editor);
  void work(const screen::Work& work, const Editor& editor);
  bool is_complete(const Editor& editor);
  void use_tool(const screen::Work& work);
  void type(const Item& item, const Answer& answer);
  /// Whether going on could take it to the lobby before its turn.
  bool must_hold_back() const;
  void use_features(const Editor& editor);
  /// Deletes a part, if its work is to fail a check and does not yet. Says whether it did.
  bool spoil(const Editor& editor);
  Intention intend(const screen::Work& work, const Editor& editor) const;
  bool say(const Editor& editor, std::size_t line);
  /// Says whether there was a step to take.
  bool take(const std::optional<BuildStep>& step);
  NewId new_ids();
  bool add_afterthought(const Editor& editor);
  void pause(Duration typical);

  Client& client_;
  const Flow& flow_;
  ParticipantId id_;
  Random seed_;
  Random random_;
  Part part_;
  Time busy_until_;
  std::set<std::string> corrected_;  ///< Of a quiz's wrong answers, since it last pressed Continue.
  std::optional<Intention> intention_;
};

}  // namespace tandem::pilot
