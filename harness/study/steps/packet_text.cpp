#include "harness/study/steps/packet_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/study/items/families.hpp"

namespace tandem {
namespace {

std::string item_entry(const Study& study, const Step& step, const Item& item, std::string_view if_not_accepted) {
  std::vector<std::string> answers = item.type->offers(item);
  for (const std::string& way_out : {item.decline, item.not_applicable}) {
    if (!way_out.empty()) answers.push_back(way_out);
  }
  std::string entry = fmt::format(
      "- {}\\\n  *{}{}:* {}", verbatim(item.text + (item.description.empty() ? "" : " (" + item.description + ")")),
      verbatim(item.type->name), item.optional ? ", optional" : "", verbatim(fmt::to_string(fmt::join(answers, "; "))));
  const auto add_line = [&](std::string line) {
    std::ranges::replace(line, '\n', ' ');
    if (!line.empty()) entry += "\\\n  " + line;
  };
  add_line(item.media);
  for (const Option& option : item.options) add_line(option.media);
  add_line(when_entry(study, item.when));
  if (item.accept)
    add_line(fmt::format("Any answer but {} {}.", verbatim(accepted_in_words(step, item)), if_not_accepted));
  if (!item.feedback.empty() && step.tries > 0 && step.feedback) add_line("*Feedback:* " + item.feedback);
  return entry + "\n";
}

}  // namespace

std::string verbatim(std::string_view text) {
  std::string markdown;
  for (const char letter : text) {
    if (std::ispunct(static_cast<unsigned char>(letter)) != 0) markdown += '\\';
    markdown += letter == '\n' ? ' ' : letter;
  }
  return markdown;
}

std::string as_quotation(std::string_view markdown) {
  std::string quotation = "> ";
  for (const char letter : markdown) quotation += letter == '\n' ? std::string{"\n> "} : std::string{letter};
  return markdown.empty() ? "" : quotation + "\n\n";
}

std::string in_minutes(Duration duration) {
  return duration == std::chrono::minutes{1} ? "1 minute" : fmt::format("{:g} minutes", in_seconds(duration) / 60);
}

std::string page_entry(std::string_view heading, const Study& study, const Step& step) {
  return fmt::format("{}\n\n{}", heading, as_quotation(study.pages.at(step.name)));
}

std::string brief_entry(const Task& task) {
  std::string entry = fmt::format("**{}**\n\n{}", verbatim(task.title), as_quotation(task.brief));
  for (const auto& [role, brief] : task.role_briefs)
    entry += fmt::format("For the role {}:\n\n{}", verbatim(role), as_quotation(brief));
  return entry;
}

std::string questionnaire_entry(const Study& study, const Step& step, std::string_view if_not_accepted) {
  const Questionnaire& questionnaire = study.questionnaires.at(step.name);
  std::string entry =
      verbatim(questionnaire.title + (step.occasion.empty() ? "" : " (" + step.occasion + ")")) + "\n\n";
  for (const QuestionnairePage& page : questionnaire.pages) {
    entry += when_entry(study, page.when) + "\n\n" + as_quotation(page.text);
    for (const Item& item : page.items) entry += item_entry(study, step, item, if_not_accepted);
    entry += "\n";
  }
  return entry;
}

std::string accepted_in_words(const Step& step, const Item& item) {
  const Acceptance& accept = item.accept.value();
  return step.tries > 0 && item.type->several ? "exactly " + option_texts(item, accept.options, " and ")
                                              : item.type->accept->in_words(item, accept);
}

std::string when_in_words(const Study& study, const When& when) {
  const Item& item = *study.questionnaires.at(when.questionnaire).find(when.item);
  return fmt::format("“{}” was answered with {}", item.text, item.type->accept->in_words(item, when.accept));
}

std::string when_entry(const Study& study, const std::optional<When>& when) {
  return when ? fmt::format("*Shown only if {}.*", verbatim(when_in_words(study, *when))) : "";
}

}  // namespace tandem
