#include <fmt/format.h>

#include <algorithm>

#include "harness/study/measures/judged_columns.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr double most_judges_per_work = 20;

/// Every judge must meet the same questions, whatever the work.
void check_judges_questions(const Field& field, const QuestionnaireFile& file, const Study& study) {
  const Questionnaire& questionnaire = file.questionnaire;
  if (asking_step(study, questionnaire.id) != nullptr)
    field.report("Participants are asked this questionnaire too.", "Give the judges a file of their own.");
  for (const Field& conditional : file.conditionals)
    conditional.report("This would tell the judges the condition.", "Remove it.");
  for (const WrittenWhen& when : file.whens) when.field.report("Judges are asked every question.", "Remove this.");
  if (std::ranges::count(questionnaire.scales, ScaleRule::weighted, &Scale::rule) > 0)
    field.report("A weighted scale needs comparisons, which judges do not make.", R"(Use the rule "mean" or "sum".)");
  if (file.whole && judged_columns(study).empty())
    field.report("It has no number to make a measure of.", "Add a Likert item, a slider or a number.");
}

}  // namespace

SchemaKey judging_key() {
  using namespace schema;
  return {"judging",
          object({required("questionnaire", text(), "What judges answer about each work. Its scales become measures."),
                  {"judges_per_work", whole_number(1, most_judges_per_work), "",
                   static_cast<double>(Judging{}.judges_per_work)},
                  {"instructions", text(), "A page that judges read first."}}),
          "Blind ratings of the finished works."};
}

void read_judging(const Field& top, const QuestionnaireFiles& files, Study& study) {
  const Field field = top["judging"].object();
  if (!field) return;
  Judging& judging = study.judging;
  judging.questionnaire = read_file_name(field.required("questionnaire"), keys_of(files), "questionnaires/{}.json");
  judging.instructions = read_file_name(field["instructions"], keys_of(study.pages), "pages/{}.md");
  if (const auto judges = field["judges_per_work"].number())
    judging.judges_per_work = static_cast<std::size_t>(*judges);
  if (!study.conditions.empty() && std::ranges::none_of(study.conditions, leaves_a_work)) {
    field.report("Every condition uses an outside tool, so Tandem has no work to show to judges.", "Remove this.");
  } else if (!judging.questionnaire.empty()) {
    check_judges_questions(field["questionnaire"], files.at(judging.questionnaire), study);
  }
}

}  // namespace tandem
