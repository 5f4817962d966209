#include "harness/study/steps/packet_text.hpp"

#include <fmt/format.h>

#include <cctype>

namespace tandem {
namespace {

std::string item_entry(const Item& item, bool screens) {
  std::vector<std::string> answers = item.type->offers(item);
  for (const std::string& way_out : {item.decline, item.not_applicable}) {
    if (!way_out.empty()) answers.push_back(way_out);
  }
  std::string entry =
      fmt::format("- {}\\\n  *{}{}:* {}", verbatim(item.text), verbatim(item.type->name),
                  item.optional ? ", optional" : "", verbatim(fmt::to_string(fmt::join(answers, "; "))));
  if (item.accept) {
    entry +=
        fmt::format("\\\n  Any answer but {} {}.", verbatim(item.type->accept->in_words(item)),
                    screens ? "ends the session"
                            : "is flagged, and the analysis plan may then leave the team out. The session goes on");
  }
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

std::string in_minutes(Duration duration) { return fmt::format("{:g} minutes", in_seconds(duration) / 60); }

std::string page_entry(std::string_view heading, const Study& study, const Step& step) {
  return fmt::format("{}\n\n{}", heading, as_quotation(study.pages.at(step.name)));
}

std::string brief_entry(const Task& task) {
  std::string entry = fmt::format("**{}**\n\n{}", verbatim(task.title), as_quotation(task.brief));
  for (const auto& [role, brief] : task.role_briefs)
    entry += fmt::format("For the role {}:\n\n{}", verbatim(role), as_quotation(brief));
  return entry;
}

std::string questionnaire_entry(const Questionnaire& questionnaire, bool screens) {
  std::string entry = fmt::format("Questionnaire: {}\n\n", verbatim(questionnaire.title));
  for (const QuestionnairePage& page : questionnaire.pages) {
    entry += as_quotation(page.text);
    for (const Item& item : page.items) entry += item_entry(item, screens);
    entry += "\n";
  }
  return entry;
}

}  // namespace tandem
