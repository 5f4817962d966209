#include "harness/study/rules/moderation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/study/flow/matching.hpp"
#include "harness/study/rules/merged_notes.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

constexpr std::chrono::hours longest_extension{24};
constexpr std::size_t most_codes = 200;

/// Each throws a Refusal before it has recorded anything, or not at all.
struct Moderator {
  Course& course;
  const std::function<std::string()>& mint;

  const Flow& flow() const { return course.flow(); }

  const Participant& known(ParticipantId id) const {
    if (!flow().has_participant(id)) throw Refusal{"There is no such participant."};
    return flow().participant(id);
  }

  const Participant& under_way(ParticipantId id) const {
    if (known(id).ending) throw Refusal{fmt::format("{}'s session has already ended.", participant_name(id))};
    return known(id);
  }

  const Participant& wizard(TeamId id) const {
    if (!flow().has_team(id) || !flow().has_wizard(flow().team(id)))
      throw Refusal{"That team's present or next trial has no wizard."};
    return flow().team(id).partner;
  }

  const Booking& unpaired_booking(BookingId id) const {
    if (id == 0 || id > flow().bookings().size()) throw Refusal{"There is no such booking."};
    const Booking& booking = flow().bookings().at(id - 1);
    if (std::ranges::any_of(booking.people, [&](ParticipantId one) { return known(one).team != 0; }))
      throw Refusal{"Its team has been formed. Choose a member to give them a new link or to end their session."};
    return booking;
  }

  static std::string checked(const std::string& text) {
    if (auto refusal = too_long(text)) throw Refusal{*refusal};
    return text;
  }

  void operator()(const action::SendMessage& send) const {
    const Participant& person = known(send.participant);
    if (is_blank(checked(send.text))) throw Refusal{"Type a message first."};
    const bool to_team = send.whole_team && person.team != 0 && flow().team(person.team).members.size() > 1;
    for (const ParticipantId id : to_team ? flow().team(person.team).members : std::vector{person.id}) {
      course.record(flow().participant(id),
                    event::LetterSent{.from_researcher = true, .text = send.text, .to_team = to_team});
    }
  }

  void operator()(const action::Extend& extend) const {
    if (extend.by_ms <= Duration{} || extend.by_ms > longest_extension) throw Refusal{"Extend by up to 24 hours."};
    const Participant& person = under_way(extend.participant);
    const auto at_timed_task = [&](const Participant* member) {
      return flow().step_of(*member).offer() == Offer::trial && flow().step_of(*member).limit.has_value();
    };
    course.record(person,
                  event::TimeExtended{.by_ms = extend.by_ms,
                                      .with_trial = std::ranges::any_of(flow().remaining(person), at_timed_task)});
  }

  void operator()(const action::Advance& advance) const {
    if (!course.move_on(under_way(advance.participant))) throw Refusal{"Only a full team can leave the lobby."};
  }

  void operator()(const action::EndSession& end) const {
    course.end_session(under_way(end.participant), Ending::stopped);
  }

  void operator()(const action::Exclude& exclude) const {
    course.record(known(exclude.participant), event::Excluded{checked(exclude.reason)});
  }

  void operator()(const action::Erase& erase) const {
    const Participant& person = known(erase.participant);
    if (!std::ranges::includes(person.quotations, erase.quotes))
      throw Refusal{"One of those texts is no longer on the list. Open the list again."};
    course.withdraw(person);
    course.record(person, event::ErasureAsked{.quotes = erase.quotes});
  }

  void operator()(const action::TakeNotes& notes) const {
    const Participant& person = known(notes.participant);
    const std::string all = merged_notes(checked(notes.before.value_or("")), checked(notes.text), person.notes);
    if (too_long(all)) throw Refusal{"They are too long beside what another researcher has written. Shorten them."};
    course.record(person, event::NotesTaken{all});
  }

  void operator()(const action::Book& book) const {
    const Study& study = flow().study(flow().latest_version());
    const auto agrees = [&](const Order& order) {
      return std::ranges::includes(study.between_levels(order), book.levels);
    };
    if (std::ranges::none_of(study.orders, agrees)) throw Refusal{"The study has no such between level."};
    if (study.team_sizes(book.levels).size() > 1)
      throw Refusal{"Choose its levels, which decide how many links it needs."};
    event::Booked booked{.label = checked(book.label), .levels = book.levels};
    std::generate_n(std::back_inserter(booked.token_hashes), seats_of(flow(), book.levels), mint);
    course.record(0, 0, std::move(booked));
  }

  void operator()(const action::ReissueBooking& reissue) const {
    const auto holds_seat = [&](ParticipantId id) { return !known(id).ending && known(id).exclusion.empty(); };
    const auto taken =
        static_cast<std::size_t>(std::ranges::count_if(unpaired_booking(reissue.booking).people, holds_seat));
    const std::size_t seats = seats_of(flow(), unpaired_booking(reissue.booking).levels);
    if (taken >= seats) throw Refusal{"Everyone has arrived. Choose a person to give them a new link."};
    event::Rebooked rebooked{.booking = reissue.booking};
    std::generate_n(std::back_inserter(rebooked.token_hashes), seats - taken, mint);
    course.record(0, 0, std::move(rebooked));
  }

  void operator()(const action::CancelBooking& cancel) const {
    if (!unpaired_booking(cancel.booking).cancelled) course.record(0, 0, event::Rebooked{.booking = cancel.booking});
    course.match();
  }

  void operator()(const action::IssueLink& issue) const {
    const Participant& person =
        is_partner(issue.participant) ? wizard(issue.participant - first_partner_id) : known(issue.participant);
    course.record(person, event::LinkIssued{mint()});
  }

  void operator()(const action::InviteRater& invite) const {
    if (invite.role == RaterKind::judge && flow().study(flow().latest_version()).judges_questionnaire() == nullptr)
      throw Refusal{R"(The study has no "judging". Add it to study.json, and serve the study again.)"};
    const auto id = static_cast<RaterId>(flow().raters().of_kind(invite.role).size() + 1);
    course.record(
        0, 0,
        event::RaterInvited{.role = invite.role, .rater = id, .label = checked(invite.label), .token_hash = mint()});
  }

  void operator()(const action::RelinkRater& relink) const {
    const std::vector<Rater>& raters = flow().raters().of_kind(relink.role);
    if (relink.rater == 0 || relink.rater > raters.size()) throw Refusal{"There is no such judge or coder."};
    course.record(0, 0,
                  event::RaterInvited{.role = relink.role,
                                      .rater = relink.rater,
                                      .label = raters[relink.rater - 1].label,
                                      .token_hash = relink.ended ? "" : mint()});
  }

  void operator()(const action::DefineCode& define) const {
    const std::string code{trimmed(define.code)};
    const CodeBook& book = flow().raters().code_book();
    if (code.empty() || character_count(code) > longest_code)
      throw Refusal{fmt::format("A code has from 1 to {} characters.", longest_code)};
    if (book.size() >= most_codes && !book.contains(code))
      throw Refusal{fmt::format("A code book holds at most {} codes.", most_codes)};
    course.record(0, 0,
                  event::CodeDefined{.code = code, .meaning = checked(define.meaning), .removed = define.removed});
  }

  void operator()(const action::SetRecruiting& set) const { course.record(0, 0, event::RecruitingSet{set.recruiting}); }

  void operator()(const action::Watch& watch) const {
    if (watch.participant != 0) course.record(known(watch.participant), event::Watched{});
  }
};

}  // namespace

std::optional<Refusal> moderate(Course& course, const Action& action, const std::function<std::string()>& mint) {
  try {
    std::visit(Moderator{.course = course, .mint = mint}, action);
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

std::optional<Refusal> too_long(std::string_view text) {
  if (character_count(text) <= max_text_characters) return std::nullopt;
  return Refusal{tr("That is longer than the limit of {} characters. Shorten it.", max_text_characters)};
}

}  // namespace tandem
