#include "harness/pilot/drawn_scores.hpp"

#include <algorithm>
#include <numeric>

#include "harness/pilot/respondent.hpp"
#include "harness/results/cells.hpp"
#include "harness/study/definition/embeds.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/judged_columns.hpp"
#include "harness/study/measures/measure_type.hpp"
#include "harness/study/measures/tool_measures.hpp"

namespace tandem::pilot {
namespace {

/// By column.
using DrawnCells = std::map<std::string, std::string>;

/// One person's answers, step by step.
class DrawnAnswers {
 public:
  DrawnAnswers(const Study& study, Random seed)
      : study_{&study}, seed_{seed}, by_position_(study.orders.front().trials.size() + 1) {}

  void answer(Situation at) {
    const Step& step = study_->steps[at.step];
    const Condition* condition =
        step.position == 0 ? nullptr : &study_->condition(at.order->trials[step.position - 1].condition);
    const Questionnaire& questionnaire = study_->questionnaires.at(step.name);
    Answers& answers = latest_[step.name] = {};
    Scores quiz;
    for (const QuestionnairePage& page : questionnaire.pages) {
      for (at.tries = 0; at.tries == 0 || (at.tries < step.tries && !wrong_items(page, answers).empty()); ++at.tries) {
        const Respondent respondent{at, seed_};
        for (const Item& item : page.items) {
          const bool asked = is_asked(item, condition) && holds(step.when) && holds(page.when) && holds(item.when);
          answers[item.id] = asked ? respondent.answer(item) : Answer{.state = AnswerState::not_applicable};
        }
        if (at.tries == 0 && step.tries > 0) quiz["first_try"] += right_answers(page, answers);
      }
      if (step.tries == 0) continue;
      quiz["last_try"] += right_answers(page, answers);
      quiz["tries"] = std::max(quiz["tries"], static_cast<double>(at.tries));
    }
    keep(step, answers, quiz);
  }

  void add_cells(std::size_t position, const std::vector<ScoreColumn>& items, DrawnCells& cells) {
    auto& [sheets, quizzes] = by_position_[position];
    sheets.insert(by_position_[0].sheets.begin(), by_position_[0].sheets.end());
    for (const Scores& scores : {scale_scores(*study_, sheets), quizzes, by_position_[0].quizzes}) {
      for (const auto& [name, score] : scores) cells[name] = results::number_cell(score);
    }
    for (const ScoreColumn& column : items)
      cells[column.name] =
          results::values_of(sheets[sheet_name(column.questionnaire, column.occasion)][column.item]).front();
  }

 private:
  /// What is asked once in a condition counts for each of its trials.
  void keep(const Step& step, const Answers& answers, const Scores& quiz) {
    const auto keep_at = [&](std::size_t position) {
      by_position_[position].sheets[sheet_name(step.name, step.occasion)] = answers;
      for (const auto& [part, score] : quiz)
        by_position_[position].quizzes[on_occasion(quiz_column(step.name, part), step.occasion)] = score;
    };
    keep_at(step.position);
    for (std::size_t other = 1; step.per == Per::condition && step.position > 0 && other < by_position_.size();
         ++other) {
      if ((other - 1) / study_->repeats == (step.position - 1) / study_->repeats) keep_at(other);
    }
  }

  static double right_answers(const QuestionnairePage& page, const Answers& answers) {
    return static_cast<double>(
        std::ranges::count_if(page.items, [](const Item& item) { return item.accept.has_value(); }) -
        std::ssize(wrong_items(page, answers)));
  }

  bool holds(const std::optional<When>& when) {
    return !when || is_accepted(*study_->questionnaires.at(when->questionnaire).find(when->item), when->accept,
                                latest_[when->questionnaire][when->item]);
  }

  struct Given {
    AnswerSheets sheets;
    Scores quizzes;
  };

  const Study* study_;
  Random seed_;
  std::map<std::string, Answers> latest_;  ///< By questionnaire.
  std::vector<Given> by_position_;
};

/// The questionnaires that decide whether one is asked, or that weigh its scales.
void add_with_sources(std::set<std::string>& needed, const Study& study, const std::string& id) {
  if (id.empty() || !needed.insert(id).second) return;
  const auto follow = [&](const std::optional<When>& when) {
    add_with_sources(needed, study, when ? when->questionnaire : "");
  };
  const Questionnaire& questionnaire = study.questionnaires.at(id);
  for (const Scale& scale : questionnaire.scales) add_with_sources(needed, study, scale.comparisons);
  for (const QuestionnairePage& page : questionnaire.pages) follow(page.when);
  for (const Item& item : questionnaire.items()) follow(item.when);
  for (const Step& step : study.steps) {
    if (step.offer() == Offer::questions && step.name == id) follow(step.when);
  }
}

/// One trial of one team.
struct DrawnTrial {
  Situation at;  ///< Of any member.
  Random seed;
  const Study& study = *at.study;
  const Step& step = study.steps[at.step];
  const Trial& trial = at.order->trials[step.position - 1];
  const Condition& condition = study.condition(trial.condition);

  Respondent member(ParticipantId id) const {
    Situation own = at;
    own.person = id;
    return {std::move(own), seed};
  }

  /// The trial's own measures, by id. Spoilt work is taken to fail one check.
  Scores outcome(ParticipantId id) const {
    Duration longest{};
    for (const ParticipantId other : at.members) longest = std::max(longest, member(other).finishing_time());
    const Duration limit = step.limit.value_or(Duration::max());
    const double seconds = in_seconds(std::min(longest, limit));
    Scores scores{{"seconds", seconds},
                  {"team_seconds", seconds},
                  {"own_seconds", in_seconds(std::min(member(id).finishing_time(), limit))},
                  {"finished", longest < limit}};
    if (const auto checks = static_cast<double>(study.tasks.at(trial.task).checks->count());
        checks > 0 && condition.tool.empty()) {
      const bool spoilt = !condition.sharing.features.done_needs_checks && member(id).errs();
      scores["correctness"] = spoilt ? 1 - (1 / checks) : 1;
      if (!spoilt) scores["seconds_when_correct"] = seconds;
    }
    return scores;
  }

  /// Partners who work together are taken to hand in the same work.
  Scores ratings(ParticipantId id) const {
    const Respondent author = member(condition.sharing.mode == Mode::none ? id : at.members.front());
    std::vector<Scores> by_judge;
    for (RaterId judge = 1; judge <= study.judging.judges_per_work && leaves_a_work(condition); ++judge) {
      Answers answers;
      for (const Item& item : study.judges_questionnaire()->items()) answers[item.id] = author.rating(item, judge);
      by_judge.push_back(judge_scores(*study.judges_questionnaire(), answers));
    }
    return mean_scores(by_judge);
  }

  DrawnCells design_cells(ParticipantId id, const std::vector<Cast>& casts) const {
    DrawnCells cells = condition.levels;
    cells.insert({{"participant", participant_name(id)},
                  {"team", team_name(at.team)},
                  {"order", at.order->id},
                  {"position", std::to_string(step.position)},
                  {"task", trial.task},
                  {"repeat", std::to_string(((step.position - 1) % study.repeats) + 1)}});
    cells["condition"] = condition.id;
    if (!casts.empty() && condition.sharing.mode != Mode::none)
      cells["role"] = casts.at(step.position - 1).at(id - at.members.front());
    if (!is_in_a_tool(condition, study.tasks.at(trial.task)) || study.tool_measures.empty()) return cells;
    const std::vector<event::ToolReported> events = member(id).tool_events();
    for (const ToolMeasure& measure : study.tool_measures) {
      if (const std::optional<double> value = value_of(measure, events))
        cells[measure.id] = results::number_cell(*value);
    }
    return cells;
  }
};

}  // namespace

bool ScoreDrawer::can_draw(const Study& study, const std::string& column) {
  return std::ranges::count(conduct_columns(study), column, &ScoreColumn::name) == 0;
}

ScoreDrawer::ScoreDrawer(const Study& study, Random seed) : study_{&study}, seed_{seed} {
  std::set<std::string> names{
      "participant", "team", "order", "position", "condition", "simulated", trial_column(study, "limit_seconds")};
  for (const Factor& factor : study.factors) names.insert(factor.id);
  for (const Measure& measure : study.plan.measures) {
    names.insert(measure.id);
    for (const std::string& column : measure.options.columns()) names.insert(column);
  }
  for (const ScoreColumn& column : measure_columns(study)) {
    if (!names.contains(column.name) && !names.contains(column.stem)) continue;
    names.insert(column.name);
    add_with_sources(questionnaires_, study, column.questionnaire);
    if (!column.item.empty()) items_.push_back(column);
    judged_ = judged_ || column.judged;
  }
  for (const MeasureType& type : MeasureType::all()) {
    if (type.rank != MeasureRank::conduct) of_trial_[type.id] = column_for(study, type);
  }
  columns_.assign(names.begin(), names.end());
}

ScoreDrawer::Rows ScoreDrawer::team(TeamId id, const Order& order) const {
  const Study& study = *study_;
  const std::vector<Cast> casts = casts_for(study, order, id);
  Situation together{
      .study = &study, .team = id, .members = std::vector<ParticipantId>(study.team_size_in(order)), .order = &order};
  std::iota(together.members.begin(), together.members.end(), id * max_team_size);
  Rows rows;
  for (const ParticipantId person : together.members) {
    together.person = person;
    const Rows own = member(together, casts);
    if (own.empty()) return {};
    rows.insert(rows.end(), own.begin(), own.end());
  }
  return rows;
}

ScoreDrawer::Rows ScoreDrawer::member(Situation at, const std::vector<Cast>& casts) const {
  const Study& study = *study_;
  const ExclusionRules& rules = study.plan.exclude;
  const ParticipantId person = at.person;
  Rows rows;
  DrawnAnswers answers{study, seed_};
  std::vector<DrawnCells> trials;
  for (const std::size_t pairing = steps_before_pairing(study).size(); at.step < study.steps.size(); ++at.step) {
    const Step& step = study.steps[at.step];
    if (step.offer() == Offer::questions && questionnaires_.contains(step.name))
      answers.answer(at.step < pairing ? Situation{.study = &study, .person = person, .step = at.step} : at);
    if (step.offer() != Offer::trial) continue;
    ++at.trials_begun;
    const DrawnTrial trial{.at = at, .seed = seed_};
    DrawnCells& cells = trials.emplace_back(trial.design_cells(person, casts));
    const Scores outcome = trial.outcome(person);
    if ((rules.timeout && outcome.at("finished") == 0) || outcome.at("seconds") < rules.under_seconds) return {};
    for (const auto& [measure, value] : outcome) cells[of_trial_.at(measure)] = results::number_cell(value);
    for (const auto& [name, value] : judged_ ? trial.ratings(person) : Scores{})
      cells.emplace(name, results::number_cell(value));
  }
  for (std::size_t position = 0; DrawnCells& cells : trials) {
    answers.add_cells(++position, items_, cells);
    rows.emplace_back();
    for (const std::string& column : columns_) rows.back().push_back(std::move(cells[column]));
  }
  return rows;
}

}  // namespace tandem::pilot
