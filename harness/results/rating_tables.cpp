#include "harness/results/rating_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/results/cells.hpp"
#include "harness/results/codebook.hpp"
#include "harness/study/measures/judged_columns.hpp"

namespace tandem::results {

Scores scores_of(const Flow& flow, const Judgement& judgement) {
  return judge_scores(*flow.study(judgement.work.version).judges_questionnaire(), judgement.answers);
}

Scores judged_scores(const Flow& flow, ParticipantId author, std::size_t position) {
  std::vector<Scores> by_judge;
  for (const Judgement* one : flow.raters().of_work(author, position)) {
    if (one->finished()) by_judge.push_back(scores_of(flow, *one));
  }
  return mean_scores(by_judge);
}

std::string condition_at(const Team& team, std::size_t position) {
  return position == 0 ? "" : team.trials.at(position - 1).trial.condition;
}

analysis::Table ratings_table(const Dataset& data) {
  const Flow& flow = data.flow();
  analysis::Table table{column_names(Sheet::ratings, flow)};
  std::map<RaterId, std::size_t> turns;
  for (const Judgement& one : flow.raters().judgements()) {
    const Team& team = flow.team(one.team);
    const std::size_t turn = ++turns[one.work.judge];
    const auto withdrew = [&](ParticipantId id) { return flow.participant(id).ending == Ending::withdrew; };
    if (!one.finished() || std::ranges::any_of(team.members, withdrew)) continue;
    Cells authors(one.work.authors.size());
    std::ranges::transform(one.work.authors, authors.begin(), participant_name);
    for (const Item& item : flow.study(one.work.version).judges_questionnaire()->items()) {
      const Answer answer = one.answers.contains(item.id) ? one.answers.at(item.id) : Answer{};
      table.add_row({rater_name(RaterKind::judge, one.work.judge), count_cell(turn), team_name(team.id),
                     count_cell(one.work.position), condition_at(team, one.work.position),
                     fmt::to_string(fmt::join(authors, ";")), item.id,
                     fmt::to_string(fmt::join(values_of(answer), ";")), state_cell(answer.state),
                     writes_in(item, answer.choices) ? answer.text : "", fmt::to_string(!one.outdated),
                     fmt::to_string(data.simulated())});
    }
  }
  return table;
}

analysis::Table tags_table(const Dataset& data) {
  std::multimap<std::tuple<TeamId, std::size_t, Duration>, const event::Tagged*> in_order;
  for (const auto& [key, tag] : data.tags())
    in_order.emplace(std::tuple{std::get<0>(key), tag.position, tag.from_ms}, &tag);
  analysis::Table table{column_names(Sheet::tags, data.flow())};
  for (const auto& [place, tag] : in_order) {
    const Team& team = data.flow().team(std::get<0>(place));
    table.add_row({team_name(team.id), count_cell(tag->position), condition_at(team, tag->position),
                   seconds_cell(tag->from_ms), seconds_cell(tag->to_ms), tag->code, tag->note,
                   fmt::to_string(data.simulated()), rater_name(RaterKind::coder, tag->coder)});
  }
  return table;
}

analysis::Table codes_table(const Dataset& data) {
  const Flow& flow = data.flow();
  analysis::Table table{column_names(Sheet::codes, flow)};
  for (const auto& [key, codes] : data.text_codes()) {
    const auto& [text, coder] = key;
    const Participant& author = flow.participant(text.author);
    const std::vector<Step>& steps = flow.study_of(author).steps;
    const Step asking = text.item.empty() || text.step >= steps.size() ? Step{} : steps[text.step];
    for (const std::string& code : codes.empty() ? std::set<std::string>{""} : codes) {
      table.add_row({rater_name(RaterKind::coder, coder), participant_name(author.id), team_name(author.team),
                     count_cell(text.position), condition_at(flow.team(author.team), text.position),
                     count_cell(static_cast<std::size_t>(text.sequence)), asking.name, asking.occasion, text.item, code,
                     fmt::to_string(data.simulated())});
    }
  }
  return table;
}

analysis::Table code_book_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::code_book, data.flow())};
  for (const auto& [code, meaning] : data.flow().raters().code_book())
    table.add_row({code, meaning, fmt::to_string(data.simulated())});
  return table;
}

}  // namespace tandem::results
