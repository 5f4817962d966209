#pragma once

// What one participant may know. Everything that the server says about the study is made here, so this is the place
// that keeps solutions, other teams and, in `none`, a partner's work from a client.

#include <functional>
#include <optional>

#include "harness/protocol/messages.hpp"
#include "harness/study/flow/flow.hpp"
#include "harness/study/rules/admission.hpp"

namespace tandem {

/// For whoever has not consented.
Screen consent_screen(const Flow& flow, const Arrival& arrival);
Screen turned_away_screen(const Flow& flow, const TurnedAway& away, const Arrival& arrival);

/// `secret` signs the token of an outside tool.
Screen screen_for(const Flow& flow, const Participant& person, const Arrival& arrival, std::string_view secret);

/// What someone agreed to and when, for them to keep.
std::string consent_record(const Flow& flow, const Participant& person);

message::Setting setting_of(const Flow& flow, std::size_t version);

/// The room from its opening until now, a message at a time.
void room_so_far(const Room& room, Author seat, const std::function<void(const ToClient&)>& tell);

/// Whether an event is one that members learn of through `news_of`. Any other may change a screen or a board.
bool is_news(const Fact& fact);

/// What a member learns of such an event, just after it was applied.
std::optional<ToClient> news_of(const Room& room, Author seat, const Fact& fact, const Branch::Outcome& outcome);

/// How an item is scored, and where it is asked, stay on the server. So does its `when`, unless this page decides it.
QuestionnairePage without_scoring(QuestionnairePage page);

}  // namespace tandem
