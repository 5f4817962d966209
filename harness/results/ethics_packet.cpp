#include "harness/results/ethics_packet.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include <cctype>
#include <set>

#include "harness/results/recruitment_words.hpp"
#include "harness/study/events.hpp"

namespace tandem::results {
namespace {

constexpr auto packet_style =
    "body{font:11pt/1.5 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em}"
    "h2{border-bottom:1px solid #999;margin-top:2em}h2,h3{break-after:avoid}"
    "blockquote{margin:1em 0;padding:.1em 1em;border-left:3px solid #bbb;background:#f6f6f6}"
    "blockquote h1{font-size:1.2em}blockquote h2{font-size:1em;border:0;margin-top:1em}"
    "table{border-collapse:collapse}td,th{text-align:left;vertical-align:top;padding:.2em .8em .2em 0;"
    "border-bottom:1px solid #ddd}";

/// Markdown that shows as exactly this text, on one line.
std::string verbatim(std::string_view text) {
  std::string markdown;
  for (const char letter : text) {
    if (std::ispunct(static_cast<unsigned char>(letter)) != 0) markdown += '\\';
    markdown += letter == '\n' ? ' ' : letter;
  }
  return markdown;
}

/// Sets what a participant reads apart from the packet's own words.
std::string as_quotation(std::string_view markdown) {
  std::string quotation = "> ";
  for (const char letter : markdown) quotation += letter == '\n' ? std::string{"\n> "} : std::string{letter};
  return markdown.empty() ? "" : quotation + "\n\n";
}

std::string in_minutes(Duration duration) { return fmt::format("{:g} minutes", in_seconds(duration) / 60); }

std::string item_entry(const Item& item, bool screens) {
  std::vector<std::string> answers;
  if (is_numeric(item.type)) answers.push_back(fmt::format("{} to {}", item.min, item.max));
  if (is_text(item.type)) answers.emplace_back("Typed text");
  answers.insert(answers.end(), item.labels.begin(), item.labels.end());
  for (const Option& option : item.options) answers.push_back(option.text);
  for (const std::string& way_out : {item.decline, item.not_applicable}) {
    if (!way_out.empty()) answers.push_back(way_out);
  }
  std::string entry = fmt::format(
      "- {}\\\n  *{}{}:* {}", verbatim(item.text), verbatim(item_type_names.at(static_cast<std::size_t>(item.type))),
      item.optional ? ", optional" : "", verbatim(fmt::to_string(fmt::join(answers, "; "))));
  if (item.accept) {
    entry +=
        fmt::format("\\\n  Any answer but {} {}.", verbatim(accepted_answers(item)),
                    screens ? "ends the session"
                            : "is flagged, and the analysis plan may then leave the team out. The session goes on");
  }
  return entry + "\n";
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

std::string brief_entry(const Task& task) {
  std::string entry = fmt::format("**{}**\n\n{}", verbatim(task.title), as_quotation(task.brief));
  for (const auto& [role, brief] : task.role_briefs)
    entry += fmt::format("For the role {}:\n\n{}", verbatim(role), as_quotation(brief));
  return entry;
}

std::string task_entry(const Study& study, const Step& step) {
  std::string entry = step.limit ? fmt::format("Task, for at most {}\n\n", in_minutes(*step.limit)) : "Task\n\n";
  for (const Condition& condition : study.conditions) {
    if (condition.tool.empty()) continue;
    entry += fmt::format("In {}, it is done at {}.\n\n", verbatim(condition.label), verbatim(condition.tool));
  }
  std::set<std::string> tasks;
  for (const Order& order : study.orders) {
    for (const Trial& trial : order.trials) tasks.insert(trial.task);
  }
  for (const std::string& task : tasks) entry += brief_entry(study.tasks.at(task));
  return entry;
}

std::string tutorial_entry(const Study& study) {
  std::string entry = "Tutorial\n\n";
  for (const Condition& condition : study.conditions) {
    entry += fmt::format("**{}**\n\n{}", verbatim(condition.label), as_quotation(study.pages.at(condition.tutorial)));
  }
  return entry;
}

/// A heading's words, then what goes under it.
std::string step_entry(const Study& study, const Step& step, bool before_pairing) {
  const auto page = [&](std::string_view title) {
    return fmt::format("{}\n\n{}", title, as_quotation(study.pages.at(step.name)));
  };
  switch (step.type) {
    case StepType::consent: return page("Consent");
    case StepType::page: return page("Page");
    case StepType::questionnaire: return questionnaire_entry(study.questionnaires.at(step.name), before_pairing);
    case StepType::practice: return "Practice, alone\n\n" + brief_entry(study.tasks.at(step.name));
    case StepType::pairing:
      return fmt::format("Lobby\n\nPeople wait up to {} for a team of {}.\n\n",
                         in_minutes(study.recruitment.lobby_limit), study.team_size);
    case StepType::tutorial: return tutorial_entry(study);
    case StepType::task: return task_entry(study, step);
    case StepType::moderated:
      return page("With the researcher") + (step.url.empty() ? "" : "The call is at " + verbatim(step.url) + ".\n\n");
    case StepType::end: break;
  }
  return page("Last page");
}

std::string taking_part(const Study& study) {
  const Recruitment& rules = study.recruitment;
  return fmt::format(
      "## Taking part\n\nIn the words of the Method section: {}\n\nNothing about them is stored until they consent. "
      "From then on every screen lets them withdraw, have their data erased, write to the researcher and download "
      "their consent. The researcher can "
      "watch their canvases and chat.\n\nIf a partner is disconnected for {}, or does nothing for {} while others "
      "wait, the others {}. Waiting earns a bonus of {:g} an hour.\n\nEvery screen offers these contact details:\n\n{}",
      verbatim(recruitment_in_words(study)), in_minutes(rules.grace), in_minutes(rules.patience),
      rules.carry_on_alone ? "carry on without them" : "finish there", rules.waiting_bonus_per_hour,
      as_quotation(study.contact.empty() ? "*None are given.*" : study.contact));
}

std::string packet_markdown(const Study& study) {
  std::string text = fmt::format("# {}\n\n{}## The steps\n\n", verbatim(study.title), taking_part(study));
  const std::size_t trials = study.orders.front().trials.size();
  bool before_pairing = true;
  for (std::size_t number = 0; const Step& step : study.steps) {
    before_pairing = before_pairing && step.type != StepType::pairing;
    if (step.position > 1) continue;
    const std::string repeated = step.position == 1 && trials > 1 ? fmt::format("(In each of {} trials) ", trials) : "";
    text += fmt::format("### {}\\. {}{}", ++number, repeated, step_entry(study, step, before_pairing));
  }
  text += "## Other endings\n\n";
  for (const auto& [ending, farewell] : study.recruitment.farewells) {
    if (ending != Ending::finished) text += fmt::format("`{}`\n\n{}", name_of(ending), as_quotation(farewell.text));
  }
  text +=
      "## What is recorded\n\nEach record has its time, and a number for the person and the team.\n\n| Kind | Holds "
      "|\n| --- | --- |\n";
  for (const EventKind& one : event_kinds()) text += fmt::format("| `{}` | {} |\n", one.kind, one.about.meaning);
  return text;
}

}  // namespace

std::string ethics_packet(const Study& study) {
  const std::string markdown = packet_markdown(study);
  std::string html = fmt::format(
      "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" "
      "content=\"default-src 'none'; style-src 'unsafe-inline'\"><title>For ethics review</title><style>{}</style>\n",
      packet_style);
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, MD_FLAG_NOHTML | MD_FLAG_TABLES, 0);
  return html + "</html>\n";
}

}  // namespace tandem::results
