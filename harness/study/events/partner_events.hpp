#pragma once

#include <cstddef>
#include <string>

#include "harness/study/events/declaration.hpp"
#include "support/clock.hpp"
#include "tasks/document/document.hpp"

namespace tandem::event {

/// It is stored before the request leaves.
struct ModelCalled {
  static constexpr auto kind = "model_called";
  static constexpr About about{
      Owner::members, Alters::course, Seen::in_exports,
      "What was sent to a model: its instructions with the brief, and the work with the chat."};
  std::string instructions;
  std::string situation;
  bool asked = false;  ///< By a message in the chat, and not on its own initiative.
  using Fields = FieldList<Stored<"instructions", &ModelCalled::instructions, Holds::plain>,
                           Stored<"situation", &ModelCalled::situation, Holds::prose>,
                           Stored<"asked", &ModelCalled::asked, Holds::plain>>;
};

struct ModelReplied {
  static constexpr auto kind = "model_replied";
  static constexpr About about{Owner::members, Alters::course, Seen::in_exports,
                               "A model's reply, how long it took, and the model's name as the endpoint gave it."};
  std::string text;
  Duration delay_ms{};
  std::size_t tries = 0;
  std::string model;
  using Fields = FieldList<
      Stored<"text", &ModelReplied::text, Holds::prose>, Stored<"delay_ms", &ModelReplied::delay_ms, Holds::plain>,
      Stored<"tries", &ModelReplied::tries, Holds::plain>, Stored<"model", &ModelReplied::model, Holds::plain>>;
};

struct PartnerFailed {
  static constexpr auto kind = "partner_failed";
  static constexpr About about{Owner::members, Alters::course, Seen::in_exports,
                               "A model or a wizard failing to play its part, and why."};
  std::string reason;
  using Fields = FieldList<Stored<"reason", &PartnerFailed::reason, Holds::prose>>;
};

/// It takes the place of any that is still open.
struct Suggested {
  static constexpr auto kind = "suggested";
  static constexpr About about{Owner::members, Alters::course, Seen::in_exports,
                               "A change that a model offered, with all that it would write."};
  Writes writes;
  using Fields = FieldList<Stored<"writes", &Suggested::writes, Holds::work>>;
};

/// If it is accepted, its transaction follows.
struct SuggestionAnswered {
  static constexpr auto kind = "suggestion_answered";
  static constexpr About about{Owner::person_base, Alters::course, Seen::in_replay_too,
                               "A suggestion accepted or rejected."};
  bool accepted = false;
  using Fields = FieldList<Stored<"accepted", &SuggestionAnswered::accepted, Holds::plain>>;
};

}  // namespace tandem::event
