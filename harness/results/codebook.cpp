#include "harness/results/codebook.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/questionnaires/scoring.hpp"
#include "harness/study/steps/packet_text.hpp"

namespace tandem::results {
namespace {

struct Column {
  std::string name;
  std::string type;
  std::string meaning;
  std::string questionnaire;
  std::size_t version = 0;  ///< Of the study, if the column comes from its definition.
};
using Columns = std::vector<Column>;

std::string kind_meanings() {
  std::string meanings;
  for (const EventKind& one : event_kinds())
    meanings += fmt::format("{}{}: {}", meanings.empty() ? "" : " ", one.kind, one.about.meaning);
  return meanings;
}

Column measured(const MeasureType& measure) {
  return {.name = measure.id, .type = measure.whole ? "integer" : "number", .meaning = measure.meaning};
}

/// A column that means the same in every table that has it.
Column shared(const std::string& name) {
  if (const MeasureType* measure = MeasureType::find(name)) return measured(*measure);
  static const std::map<std::string, std::pair<std::string, std::string>> columns{
      {"participant", {"id", "P1, P2 and so on, in order of consent."}},
      {"team", {"id", "T1, T2 and so on, in order of pairing. Empty without a team."}},
      {"order", {"id", "The team's sequence of conditions and tasks, as tandem check lists it."}},
      {"position", {"integer", "The trial's place in the order, from 1. Empty outside the trials."}},
      {"task", {"id", "The task's folder in the study."}},
      {"condition", {"id", "The condition's id in the study. Empty outside the trials."}},
      {"outcome",
       {"category",
        "completed: ended with Done (in the mode none, this person's). timeout: ended at the limit, which caps its "
        "times. stopped: ended by the researcher, so it has no times. abandoned: this person's part ended during it, "
        "so it has no times. unfinished: started and has not ended."}},
      {"coder",
       {"id", "C1, C2 and so on, in the order in which their links were made, or researcher for the console."}},
      {"role", {"id", "Their role in this trial. Empty in a study without roles, and in the mode none."}},
      {"elapsed_seconds",
       {"number", "When it happened, corrected for the client's clock, since the first consent in the person's team."}},
      {"time", {"time", "When the server recorded it: ISO 8601, UTC."}},
      {"simulated", {"boolean", "true: made up by tandem pilot, and not evidence. false: from real people."}}};
  return {.name = name, .type = columns.at(name).first, .meaning = columns.at(name).second};
}

Columns trial_start() {
  Columns columns;
  for (const std::string_view name : trial_columns) columns.push_back(shared(std::string{name}));
  return columns;
}

Columns participant_columns() {
  return {shared("participant"),
          shared("team"),
          shared("order"),
          {"status", "category",
           "finished: reached the last page. no_partner: left the lobby without a team. partner_left: could not go on "
           "without a partner. stopped_waiting: chose not to wait for a partner who was still there. "
           "screened_out: failed a screening question. withdrew: chose to. dropped_out: was silent "
           "or away past a limit. stopped: ended by the researcher. study_full: no team with a place could have them. "
           "unfinished: still taking part."},
          {"excluded", "boolean",
           "true: left out of scores.csv and the analyses. false: in them, with whatever they answered, even if they "
           "left after their last trial."},
          {"reason", "category",
           "Why they are excluded. withdrew: chose to, so nothing of theirs is exported but this row and the events of "
           "their consent and ending. "
           "not paired: never joined a team. did not finish: joined one, but has not done "
           "every trial. partner did not finish: someone else in the team has not, or withdrew. carried on alone: did "
           "them after a member left. excluded by the researcher: see exclusion. partner excluded: someone else in the "
           "team was. model or wizard failed: in one of the team's trials it failed, and contributed nothing. team "
           "failed attention checks, team ran out of time, team was too fast: a member met one of the "
           "plan's rules for exclusion."},
          {"study_version", "integer", "The version of the study's files that they consented to, from 1."},
          shared("simulated"),
          {"browser", "text", "The browser's name and version, or desktop."},
          {"screen_width", "integer", "In points."},
          {"screen_height", "integer", "In points."},
          {"consented", "time", "When they agreed to take part: ISO 8601, UTC."},
          {"waited_seconds", "number",
           "Time spent connected and waiting for a team or a partner, in waits that have ended."},
          {"failed_checks", "text", "The screening and attention items that they failed, joined by semicolons."},
          {"exclusion", "text", "The reason that the researcher gave for excluding them."},
          {"erased", "boolean", "true: tandem withdraw has erased their answers, messages, ids and typed text."}};
}

Columns note_columns() {
  return {shared("participant"),
          shared("team"),
          {"notes", "text", "What the researcher wrote in the console."},
          shared("simulated")};
}

Columns tag_columns() {
  return {shared("team"),
          shared("position"),
          shared("condition"),
          {"from_seconds", "number", "From the trial's start, pauses included."},
          {"to_seconds", "number", "Likewise. The same as from_seconds, for a moment."},
          {"code", "text", "The code that it was given in a replay."},
          {"note", "text", "The coder's note."},
          shared("simulated"),
          shared("coder")};
}

Columns rating_columns() {
  return {{"judge", "id", "J1, J2 and so on, in the order in which their links were made."},
          {"turn", "integer", "The work's place among those that this judge was shown, from 1."},
          shared("team"),
          shared("position"),
          shared("condition"),
          {"authors", "text", "The participants who handed in this work, joined by semicolons."},
          {"item", "id", "The item's id. Each item has a row in this codebook."},
          {"value", "text", "The judge's last answer, never reversed. Options are joined by semicolons."},
          {"state", "category", "As in responses.csv."},
          {"write_in", "text", "What was typed beside an option."},
          {"counts", "boolean", "False if the questions' scoring was changed afterwards, so that it is in no score."},
          shared("simulated")};
}

Columns code_columns() {
  return {shared("coder"),
          shared("participant"),
          shared("team"),
          shared("position"),
          shared("condition"),
          {"sequence", "integer", "For a chat message: its sequence in chat.csv."},
          {"questionnaire", "id", "For a typed answer: as in responses.csv."},
          {"occasion", "id", "Likewise."},
          {"item", "id", "Likewise."},
          {"code", "text", "One of the codes that this coder gave the text. Empty if they found that none applies."},
          shared("simulated")};
}

Columns outside_id_columns() {
  return {shared("participant"),
          {"outside_id", "text", "PROLIFIC_PID, or SONA's survey_code. This table is written only with --outside-ids."},
          {"study_id", "text", "Prolific's STUDY_ID."},
          {"session_id", "text", "Prolific's SESSION_ID."},
          {"booking", "text", "The label of their personal link."}};
}

Columns timed_trial_columns() {
  Columns columns = trial_start();
  columns.insert(columns.end(),
                 {shared("seconds"),
                  shared("own_seconds"),
                  shared("team_seconds"),
                  {"paused_seconds", "number", "Time for which the trial was paused or the server was down."},
                  shared("simulated"),
                  shared("role"),
                  shared("finished"),
                  shared("limit_seconds")});
  return columns;
}

Columns response_columns() {
  return {shared("participant"),
          shared("team"),
          shared("position"),
          shared("condition"),
          {"questionnaire", "id", "The questionnaire's file name."},
          {"item", "id", "The item's id. Each item has a row in this codebook."},
          {"value", "text", "The last answer given, never reversed: a number, a text, or one option's id."},
          {"state", "category",
           "answered: it has a value. not_applicable: not asked in this condition or after an earlier answer, or the "
           "person chose that. declined: "
           "the person chose not to say. unanswered: left empty, or not reached."},
          {"rank", "integer", "For a ranking, this option's place, from 1."},
          {"shown", "integer", "The item's place in the questionnaire as it was shown, from 1. Empty if not asked."},
          shared("time"),
          shared("simulated"),
          {"occasion", "id", "The step's occasion, if it has one."},
          {"write_in", "text", "What was typed beside this option."},
          {"typing_seconds", "number",
           "For a typed answer: the time from one change of it to the next, summed while no other answer was typed."},
          {"keystrokes", "integer",
           "Changes to a typed answer, but for pastes. An input method, dictation or a browser extension can add many "
           "characters in one."},
          {"pastes", "integer", "Times that text was pasted or dropped into a typed answer."},
          {"pasted_characters", "integer", "The characters that those put into it."}};
}

Columns event_columns() {
  return {{"sequence", "integer", "The event's place in the log, from 1."},
          shared("time"),
          shared("participant"),
          shared("team"),
          shared("condition"),
          {"kind", "category", kind_meanings()},
          {"details", "json", "The event's own fields."},
          {"client_time", "time", "When it happened by the clock of the client that caused it."},
          {"offset_ms", "integer", "Add this to client_time to get the server's time."},
          shared("elapsed_seconds"),
          shared("simulated")};
}

std::string listed(const auto& all, const auto& text) {
  std::string list;
  for (const auto& one : all) list += fmt::format(" {}: {}.", one.id, one.*text);
  return list;
}

/// Its wording, and what its values stand for.
std::string item_meaning(const Study& study, const Questionnaire& questionnaire, const Item& item) {
  std::string meaning = item.text + " |" + item.type->in_codebook(item);
  const auto add = [&](const std::optional<When>& when) {
    if (when) meaning += fmt::format(" Asked only if {}.", when_in_words(study, *when));
  };
  const Step& step = *std::ranges::find_if(
      study.steps, [&](const Step& one) { return one.offer() == Offer::questions && one.name == questionnaire.id; });
  add(step.when);
  for (const QuestionnairePage& page : questionnaire.pages) {
    if (std::ranges::count(page.items, item.id, &Item::id) > 0) add(page.when);
  }
  add(item.when);
  if (step.tries > 0 && item.accept) meaning += fmt::format(" Right: {}.", accepted_in_words(step, item));
  return meaning;
}

void add_factor_columns(const Study& study, std::size_t version, Columns& factors) {
  for (const Factor& factor : study.factors) {
    if (factor.id == "condition") continue;
    factors.push_back({.name = factor.id,
                       .type = "category",
                       .meaning = fmt::format("{}, a {} factor.{}", factor.label, factor.between ? "between" : "within",
                                              listed(factor.levels, &Level::label)),
                       .version = version});
  }
  if (!study.roles.empty()) factors.push_back(shared("role"));
  if (study.repeats > 1)
    factors.push_back(
        {"repeat", "integer",
         "The trial's place among those of its condition, from 1. Tests take a person's mean over them."});
}

std::string when_asked(const Study& study, const ScoreColumn& column) {
  const std::string occasion = column.occasion.empty() ? "" : fmt::format(" On the occasion {}.", column.occasion);
  if (!column.per_trial) return occasion.empty() ? " Asked once." : occasion;
  const auto once_in_each = [&](const AskedQuestionnaire& asked) {
    return asked.questionnaire->id == column.questionnaire && asked.step->occasion == column.occasion &&
           asked.step->per == Per::condition;
  };
  const bool shared = study.repeats > 1 && std::ranges::any_of(asked_on_occasions(study), once_in_each);
  return occasion + (shared ? " Asked once in each condition, and the same in each of its trials." : "");
}

void add_measure_columns(const Study& study, std::size_t version, Columns& measures) {
  for (const MeasureRank rank : {MeasureRank::outcome, MeasureRank::detail}) {
    for (const MeasureType& measure : MeasureType::all()) {
      if (measure.rank != rank || !measure.is_in(study)) continue;
      Column& column = measures.emplace_back(measured(measure));
      column.name = column_for(study, measure);
      if (measure.needs_checks) column.version = version;
    }
  }
  for (const ScoreColumn& column : score_columns(study)) {
    const Questionnaire& questionnaire = study.questionnaires.at(column.questionnaire);
    const Item* item = column.write_in ? nullptr : questionnaire.find(column.item);
    std::string meaning = item == nullptr ? column.meaning : item_meaning(study, questionnaire, *item);
    if (item != nullptr && item->type->several) {
      meaning += " Options are joined by semicolons.";
    }
    meaning += when_asked(study, column);
    measures.push_back({column.name, column.numeric ? "number" : "text", meaning, column.questionnaire, version});
  }
}

/// A name comes once for each version that has it.
Columns score_table_columns(const Flow& flow) {
  Columns columns = trial_start();
  Columns measures;
  for (std::size_t version = flow.latest_version(); version > 0; --version) {
    add_factor_columns(flow.study(version), version, columns);
    add_measure_columns(flow.study(version), version, measures);
  }
  columns.insert(columns.end(), measures.begin(), measures.end());
  for (std::size_t version = flow.latest_version(); version > 0; --version) {
    for (const ScoreColumn& column : activity_columns(flow.study(version))) {
      columns.push_back({.name = column.name, .type = "number", .meaning = column.meaning, .version = version});
    }
  }
  columns.push_back(shared("simulated"));
  return columns;
}

Columns columns_of(Sheet sheet, const Flow& flow) {
  switch (sheet) {
    case Sheet::participants: return participant_columns();
    case Sheet::trials: return timed_trial_columns();
    case Sheet::responses: return response_columns();
    case Sheet::scores: return score_table_columns(flow);
    case Sheet::events: return event_columns();
    case Sheet::chat:
      return {shared("time"),
              shared("participant"),
              shared("team"),
              shared("condition"),
              {"text", "text", "The message."},
              shared("elapsed_seconds"),
              shared("simulated"),
              shared("position"),
              {"seconds", "number", "From the trial's start, pauses included, as in tags.csv and in a replay."},
              {"sequence", "integer", "Its place in the log, as in events.csv and codes.csv."}};
    case Sheet::notes: return note_columns();
    case Sheet::tags: return tag_columns();
    case Sheet::ratings: return rating_columns();
    case Sheet::codes: return code_columns();
    case Sheet::code_book:
      return {{"code", "text", "A code that coders can choose."},
              {"meaning", "text", "When it applies."},
              shared("simulated")};
    case Sheet::outside_ids: return outside_id_columns();
    case Sheet::codebook: break;
  }
  return {{"file", "text", "The table."},
          {"name", "text", "A column of that table, or an item of responses.csv."},
          {"type", "text", "The kind of value, or the type of item."},
          {"meaning", "text", "What it holds."},
          {"questionnaire", "id", "The questionnaire that it comes from, if any."},
          {"study_version", "integer", "The latest version of the study in which it has this meaning."}};
}

Columns asked_items(const Flow& flow) {
  Columns items;
  for (std::size_t version = flow.latest_version(); version > 0; --version) {
    for (const AskedQuestionnaire& asked : asked_questionnaires(flow.study(version))) {
      for (const Item& item : asked.questionnaire->items()) {
        items.push_back({item.id, std::string{item.type->name},
                         item_meaning(flow.study(version), *asked.questionnaire, item), asked.questionnaire->id,
                         version});
      }
    }
  }
  return items;
}

Columns judges_items(const Flow& flow) {
  Columns items;
  for (std::size_t version = flow.latest_version(); version > 0; --version) {
    const Questionnaire* questionnaire = flow.study(version).judges_questionnaire();
    if (questionnaire == nullptr) continue;
    for (const Item& item : questionnaire->items())
      items.push_back({item.id, std::string{item.type->name}, item.text + " |" + item.type->in_codebook(item),
                       questionnaire->id, version});
  }
  return items;
}

}  // namespace

std::string_view file_name(Sheet sheet) {
  constexpr std::array names{"participants.csv",  "trials.csv",      "responses.csv", "scores.csv",  "events.csv",
                             "chat.csv",          "notes.csv",       "tags.csv",      "ratings.csv", "codes.csv",
                             "coding_scheme.csv", "outside_ids.csv", "codebook.csv"};
  return names.at(static_cast<std::size_t>(sheet));
}

std::vector<std::string> column_names(Sheet sheet, const Flow& flow) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Column& column : columns_of(sheet, flow)) {
    if (seen.insert(column.name).second) names.push_back(column.name);
  }
  return names;
}

analysis::Table codebook_table(const Flow& flow) {
  analysis::Table table{column_names(Sheet::codebook, flow)};
  std::set<std::vector<std::string>> seen;
  const auto add = [&](Sheet sheet, const Columns& columns) {
    for (const Column& column : columns) {
      std::vector<std::string> cells{std::string{file_name(sheet)}, column.name, column.type, column.meaning,
                                     column.questionnaire};
      if (!seen.insert(cells).second) continue;
      cells.push_back(column.version == 0 ? "" : fmt::to_string(column.version));
      table.add_row(cells);
    }
  };
  for (const Sheet sheet : all_sheets) add(sheet, columns_of(sheet, flow));
  add(Sheet::responses, asked_items(flow));
  add(Sheet::ratings, judges_items(flow));
  return table;
}

}  // namespace tandem::results
