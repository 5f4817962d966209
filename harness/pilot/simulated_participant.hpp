#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "harness/client/participant/client.hpp"
#include "harness/pilot/respondent.hpp"
#include "tasks/craft/builder.hpp"

namespace tandem::pilot {

/// A real partner cannot be counted on to build the other shares of the solution.
enum class Builds : std::uint8_t { its_share, everything };

/// Takes part through a real client, by the same intents as a person. It reads the flow only for what a person would
/// have in their head: the solution, and the assumptions to answer from.
class SimulatedParticipant {
 public:
  /// `id` is the one that it will be given when it consents.
  SimulatedParticipant(Client& client, const Flow& flow, ParticipantId id, Random seed,
                       Builds builds = Builds::its_share)
      : client_{client}, flow_{flow}, id_{id}, seed_{seed}, random_{seed.branch(id)}, builds_{builds} {}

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
  };

  Respondent respondent() const { return {flow_, flow_.participant(id_), seed_}; }
  void answer(const screen::Questions& questions);
  void work(const screen::Work& work, const Editor& editor);
  void use_tool(const screen::Work& work);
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
  Builds builds_;
  Time busy_until_;
  std::optional<Intention> intention_;
};

}  // namespace tandem::pilot
