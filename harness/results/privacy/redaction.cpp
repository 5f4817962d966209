#include "harness/results/privacy/redaction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <regex>
#include <utility>

#include "harness/results/logged_course.hpp"
#include "harness/results/privacy/composition.hpp"
#include "harness/results/records.hpp"

namespace tandem::results {
namespace {

/// Such as "erased_3_1".
bool is_stand_in(const std::string& text) {
  static const std::regex form{std::string{erased_text} + "_[0-9]{1,6}_[0-9]{1,6}"};
  return text.starts_with(erased_text) && std::regex_match(text, form);
}

}  // namespace

/// Works out what becomes of one team's transactions. Whether a name is a leaver's alone is known only at the end of
/// its trial, so each trial is gone through twice.
class Redaction::Planner {
 public:
  Planner(Redaction& redaction, const Study& study, const Team& team)
      : redaction_{redaction}, study_{study}, team_{team}, trials_{redaction.trials_[team.id]} {}

  void plan(const Store& store) {
    store.read([&](const Record& record) { see(record); }, {.team = team_.id, .without_kinds = stateless_kinds()});
    finish_trial();
  }

 private:
  struct Made {
    std::int64_t sequence = 0;
    Transaction transaction;
    std::vector<Authorship::Typists> typists;
  };

  bool left(Author seat) const { return seat != nobody && redaction_.leavers_.contains(team_.occupant(seat)); }

  Author first_leaver() const {
    Author seat = 1;
    while (!left(seat)) ++seat;
    return seat;
  }

  /// A model's own, or a suggestion of its that anyone accepted.
  bool is_models(const Transaction& made) const {
    const auto by_model = [&](const Stamp& stamp) { return stamp.author > team_.members.size(); };
    const auto suggested = [&](const Write& write) { return write.stamp && by_model(*write.stamp); };
    if (!trials_.back().has_model || made.cause != Cause::edit) return false;
    return by_model(made.stamp) || std::ranges::any_of(made.writes, suggested);
  }

  void see(const Record& record) {
    Fact fact = event_from(record).fact;
    if (const auto* started = std::get_if<event::TrialStarted>(&fact)) start_trial(*started, record.sequence);
    if (!authorship_) return;
    if (std::holds_alternative<event::TrialEnded>(fact)) {
      trials_.back().last = record.sequence;
      finish_trial();
    } else if (std::holds_alternative<event::AlternativeOpened>(fact)) {
      left_behind_.push_back(redaction_.leavers_.contains(record.participant));
    } else if (auto* transacted = std::get_if<event::Transacted>(&fact)) {
      Transaction& made = transacted->transaction;
      censor_writes(made.writes, [&](const std::string& text, Typed) {
        if (is_stand_in(text)) taken_.insert(text);
      });
      if (!redaction_.quotes_.empty()) composition_->add(record.sequence, made);
      made_.push_back({.sequence = record.sequence, .transaction = std::move(made)});
    }
  }

  void start_trial(const event::TrialStarted& started, std::int64_t sequence) {
    const Condition& condition = study_.condition(started.condition);
    if (!condition.tool.empty()) return;
    trials_.push_back(
        {.first = sequence, .has_model = condition.partner && condition.partner->kind == PartnerKind::model});
    composition_.emplace(study_.tasks.at(started.task).start);
    authorship_.emplace(study_.tasks.at(started.task).start);
    left_behind_.clear();
    if (condition.sharing.mode == Mode::live) {
      left_behind_.push_back(false);
      return;
    }
    for (Author seat = 1; seat <= study_.seats_in(condition); ++seat) left_behind_.push_back(left(seat));
  }

  void finish_trial() {
    if (!authorship_) return;
    const std::vector<Sentence> quoted = quoted_sentences();
    for (Made& one : made_) one.typists = authorship_->add(one.transaction, typist_of(one, quoted));
    for (Made& one : std::exchange(made_, {})) rewrite(one, quoted);
    for (const auto& [name, givers] : authorship_->givers()) trials_.back().names[name] = renamed(name, false);
    authorship_.reset();
  }

  std::vector<Sentence> quoted_sentences() const {
    if (redaction_.quotes_.empty()) return {};
    std::vector<Sentence> sentences = composition_->sentences();
    std::erase_if(sentences, [&](const Sentence& one) {
      return std::ranges::none_of(one.edits, [&](std::int64_t edit) { return redaction_.quotes_.contains(edit); });
    });
    return sentences;
  }

  /// A quotation counts as typed by a leaver, and so does all that a model made, since it had read their words. A
  /// keystroke stands for its sentence, which is blotted out instead.
  Author typist_of(const Made& one, const std::vector<Sentence>& quoted) const {
    const auto has_it = [&](const Sentence& sentence) { return sentence.edits.contains(one.sequence); };
    const bool quotes = redaction_.quotes_.contains(one.sequence) && std::ranges::none_of(quoted, has_it);
    return quotes || is_models(one.transaction) ? first_leaver() : one.transaction.stamp.author;
  }

  bool blot_out(Writes& writes, const std::vector<Sentence>& quoted) const {
    bool changed = false;
    for (const Sentence& sentence : quoted) {
      for (Write& write : writes) changed = composition_->craft().blot_out(write, sentence) || changed;
    }
    return changed;
  }

  void rewrite(Made& one, const std::vector<Sentence>& quoted) {
    const bool their_branch = left_behind_.at(one.transaction.branch - 1);
    if (their_branch) redaction_.on_their_branches_.insert(one.sequence);
    bool changed = false;
    for (std::size_t index = 0; index < one.typists.size(); ++index) {
      const Authorship::Typists& typists = one.typists[index];
      censor_writes(std::span{one.transaction.writes}.subspan(index, 1), [&](std::string& text, Typed sort) {
        if (sort == Typed::value && !left(typists.at(text))) return;
        std::string now = sort == Typed::value ? stand_in(typists.at(text), text) : renamed({sort, text}, their_branch);
        changed = changed || now != text;
        text = std::move(now);
      });
    }
    if (blot_out(one.transaction.writes, quoted) || changed)
      redaction_.transactions_[one.sequence] = details_of(event::Transacted{std::move(one.transaction)});
  }

  /// A name changes throughout a branch or not at all, so that what refers to it still does. One that a partner gave
  /// too is theirs, wherever they work.
  std::string renamed(const TypedName& name, bool on_their_branch) {
    const auto found = authorship_->givers().find(name);
    if (found == authorship_->givers().end() || found->second.contains(nobody)) return name.second;
    const auto has_left = [&](Author seat) { return left(seat); };
    const auto leaver = std::ranges::find_if(found->second, has_left);
    const bool goes = on_their_branch ? leaver != found->second.end() : std::ranges::all_of(found->second, has_left);
    return goes ? stand_in(*leaver, name.second) : name.second;
  }

  /// Those of an earlier erasure stay as they are, and are not given out again.
  std::string stand_in(Author seat, const std::string& text) {
    if (is_stand_in(text)) return text;
    std::map<std::string, std::string>& given = stand_ins_[seat];
    const auto [found, fresh] = given.try_emplace(text);
    for (std::size_t number = given.size(); fresh; ++number) {
      found->second = fmt::format("{}_{}_{}", erased_text, team_.members.at(seat - 1), number);
      if (taken_.insert(found->second).second) break;
    }
    return found->second;
  }

  Redaction& redaction_;
  const Study& study_;
  const Team& team_;
  std::vector<TrialNames>& trials_;
  std::map<Author, std::map<std::string, std::string>> stand_ins_;
  std::set<std::string> taken_;
  // Of the trial that is running.
  std::optional<Authorship> authorship_;
  std::optional<Composition> composition_;
  std::vector<bool> left_behind_;  ///< By branch: whether it is a leaver's own.
  std::vector<Made> made_;
};

Redaction::Redaction(const Flow& flow, const Store& store, std::set<ParticipantId> leavers,
                     std::set<std::int64_t> quotes)
    : leavers_{std::move(leavers)}, quotes_{std::move(quotes)} {
  for (const ParticipantId id : leavers_) {
    const TeamId team = flow.participant(id).team;
    if (team == 0 || trials_.contains(team)) continue;
    Planner{*this, flow.study(flow.team(team).version), flow.team(team)}.plan(store);
  }
}

Redaction Redaction::of_withdrawn(const Store& store) {
  std::set<ParticipantId> withdrawn;
  const auto see = [&](const Record& record) {
    if (std::get<event::Ended>(event_from(record).fact).ending == Ending::withdrew)
      withdrawn.insert(record.participant);
  };
  store.read(see, {.kind = event::Ended::kind});
  return withdrawn.empty() ? Redaction{} : Redaction{logged_course(store), store, std::move(withdrawn)};
}

Redaction Redaction::of_withdrawn(const Flow& flow, const Store& store, TeamId team) {
  std::set<ParticipantId> withdrawn;
  for (const ParticipantId id : flow.team(team).members) {
    if (flow.participant(id).ending == Ending::withdrew) withdrawn.insert(id);
  }
  return {flow, store, std::move(withdrawn)};
}

std::optional<Record> Redaction::kept(const Record& record) const {
  const bool theirs = leavers_.contains(record.participant);
  if (theirs && event_kind(record.kind).about.owner == Owner::person) return std::nullopt;
  Record rest = record;
  if (record.kind == event::Transacted::kind) {
    if (theirs && !in_trial(record)) return std::nullopt;  // Nobody builds on practice.
    if (const auto found = transactions_.find(record.sequence); found != transactions_.end())
      rest.details = found->second;
    return rest;
  }
  if (!concerns(record)) return rest;

  Fact fact = event_from(record).fact;
  const bool of_members = event_kind(record.kind).about.owner == Owner::members || is_models(record);
  const bool text_goes = theirs || of_members || quotes_.contains(record.sequence);
  bool changed = theirs;
  censor_fact(fact, [&](std::string& text, Typed sort) {
    const bool named = sort == Typed::name || sort == Typed::variable;
    if (!named && !text_goes) return;
    std::string now = erased_text;
    // A name that never reached the work is only the model's, in a suggestion that nobody accepted.
    if (named) now = name_at(record, {sort, text}).value_or(of_members ? now : text);
    changed = changed || now != text;
    text = std::move(now);
  });
  if (theirs) clear_personal_fields(fact);
  if (changed) rest.details = details_of(fact);
  return rest;
}

bool Redaction::is_exported(const Record& record) const {
  if (leavers_.contains(record.participant)) return event_kind(record.kind).about.owner == Owner::person_count;
  return !on_their_branches_.contains(record.sequence);
}

bool Redaction::is_replayed(const Record& record) const {
  return record.kind == event::Transacted::kind ? !on_their_branches_.contains(record.sequence) : is_exported(record);
}

bool Redaction::in_trial(const Record& record) const {
  const auto trials = trials_.find(record.team);
  return trials != trials_.end() && std::ranges::any_of(trials->second, [&](const TrialNames& trial) {
           return trial.first < record.sequence && record.sequence < trial.last;
         });
}

bool Redaction::is_models(const Record& record) const {
  const auto trials = trials_.find(record.team);
  if (!is_partner(record.participant) || trials == trials_.end()) return false;
  for (const TrialNames& trial : std::views::reverse(trials->second)) {
    if (trial.first < record.sequence) return trial.has_model;
  }
  return false;
}

/// Telemetry can arrive after its trial, so the name is sought in the latest trial that had it.
std::optional<std::string> Redaction::name_at(const Record& record, const TypedName& name) const {
  const auto trials = trials_.find(record.team);
  if (trials == trials_.end()) return std::nullopt;
  for (const TrialNames& trial : std::views::reverse(trials->second)) {
    const auto found = trial.names.find(name);
    if (trial.first < record.sequence && found != trial.names.end()) return found->second;
  }
  return std::nullopt;
}

}  // namespace tandem::results
