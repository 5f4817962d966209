#include "harness/results/ethics_packet.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "harness/results/recruitment_words.hpp"
#include "harness/results/report/method.hpp"
#include "harness/study/definition/language.hpp"
#include "harness/study/events/events.hpp"
#include "harness/study/measures/tool_measures.hpp"
#include "harness/study/steps/packet_text.hpp"
#include "support/files.hpp"
#include "support/markdown.hpp"
#include "support/media.hpp"
#include "support/text.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

constexpr auto packet_style =
    "body{font:11pt/1.5 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em}"
    "img{max-width:100%}p,li{unicode-bidi:plaintext}"
    "h2{border-bottom:1px solid #999;margin-top:2em}h2,h3{break-after:avoid}"
    "blockquote{margin:1em 0;padding:.1em 1em;border-left:3px solid #bbb;background:#f6f6f6}"
    "blockquote h1{font-size:1.2em}blockquote h2{font-size:1em;border:0;margin-top:1em}"
    "table{border-collapse:collapse}td,th{text-align:left;vertical-align:top;padding:.2em .8em .2em 0;"
    "border-bottom:1px solid #ddd}";

std::string partners_in_packet(const Study& study) {
  std::string text = has_partners(study) ? "## Partners who are not participants\n\n" : "";
  for (const Condition& condition : study.conditions) {
    if (!condition.partner) continue;
    const Partner& partner = *condition.partner;
    const Speaking speaking{study.words};
    const std::size_t seats = study.seats_in(condition);
    text += fmt::format("### {}\n\nThe partner is {}. Before each trial, participants read:\n\n{}",
                        verbatim(condition.label), guise_in_words(partner.truth()),
                        as_quotation(verbatim(partner_introduction(partner.told, seats > 2 ? seats : 0))));
    for (const std::string& disclosure : disclosures_of(partner))
      text += fmt::format("**{}**\n\n", verbatim(disclosure));
    for (const ScriptLine& line : partner.script.lines)
      text += fmt::format("After {:g} seconds it says:\n\n{}", in_seconds(line.at), as_quotation(verbatim(line.text)));
    if (partner.kind == PartnerKind::model)
      text += fmt::format("The model is {}, and its prompt is:\n\n{}", verbatim(partner.model.name),
                          as_quotation(partner.model.prompt));
  }
  return text;
}

std::string waiting_in_words(const Study& study) {
  const Recruitment& rules = study.recruitment;
  if (study.team_size == 1)
    return has_partners(study) ? "Nobody waits for another participant." : "Everyone works alone.";
  return fmt::format(
      "If a partner is disconnected for {}, or does nothing for {} while others wait, the others {}. Waiting earns {}.",
      in_minutes(rules.grace), in_minutes(rules.patience),
      rules.carry_on_alone ? "carry on without them" : "finish there",
      rules.waiting_bonus_per_hour > 0 ? fmt::format("a bonus of {:g} an hour", rules.waiting_bonus_per_hour)
                                       : "no bonus");
}

std::string taking_part(const Study& study) {
  return fmt::format(
      "## Taking part\n\nIn the words of the Method section: {} The study is shown in {}.\n\n{} {}\n\nNothing about "
      "participants is stored until they consent. From then on every screen lets them withdraw, have their data "
      "erased, "
      "write to the researcher and download their consent. The researcher can watch their canvases and chat.\n\n{}\n\n"
      "Every screen offers these contact details:\n\n{}",
      verbatim(recruitment_in_words(study)), verbatim(language_name(study.language)), verbatim(design_text(study)),
      verbatim(apparatus_text(study)), waiting_in_words(study),
      as_quotation(study.contact.empty() ? "*None are given.*" : study.contact));
}

std::string how_often(const Study& study, const Step& step) {
  const std::size_t trials = study.orders.front().trials.size();
  if (step.position == 0 || trials == 1) return {};
  if (step.per == Per::change_of_condition) return "(Between conditions) ";
  return step.per == Per::condition && study.repeats > 1 ? "(Once in each condition) "
                                                         : fmt::format("(In each of {} trials) ", trials);
}

std::string who_else_sees(const Study& study) {
  std::string text =
      "## Who else sees it\n\nThe researcher can give a link to a coder, who then sees the teams’ replays, chat and "
      "long typed answers, under the participants’ numbers.\n\n";
  const Questionnaire* questionnaire = study.judges_questionnaire();
  if (questionnaire == nullptr) return text;
  text += fmt::format(
      "Each finished work is shown to {}, with any names that were typed into it, but with nothing about who made it. "
      "They are asked:\n\n",
      counted(study.judging.judges_per_work, "judge"));
  for (const Item& item : questionnaire->items()) text += fmt::format("- {}\n", verbatim(item.text));
  return text + "\n";
}

/// What the log keeps of a work besides how it ended.
std::string drafts_in_packet(const Craft& craft) {
  if (craft.embedded) {
    return "**Every value that the researcher’s tool stores is recorded, including those that were later changed or "
           "deleted.** The tool is shown inside the task screen.";
  }
  return fmt::format("**Every {} in a {} is recorded, including all that was deleted again.**",
                     craft.merges_whole() ? "keystroke and paste" : "edit", craft.noun);
}

/// False only where the study surely has no such event.
bool may_be_logged(const Study& study, std::string_view kind) {
  if (kind == event::ToolReported::kind) {
    const auto has_tool = [](const Condition& condition) { return !condition.tool.empty(); };
    const auto is_embedded = [](const Task& task) { return craft_of(task.start).embedded; };
    return std::ranges::any_of(study.conditions, has_tool) ||
           std::ranges::any_of(study.tasks | std::views::values, is_embedded);
  }
  const std::set<std::string_view> of_partners{event::ModelCalled::kind, event::ModelReplied::kind,
                                               event::PartnerFailed::kind, event::Suggested::kind,
                                               event::SuggestionAnswered::kind};
  return !of_partners.contains(kind) || has_partners(study);
}

std::string what_is_recorded(const Study& study) {
  std::set<std::string> drafts;
  for (const auto& [id, task] : study.tasks) drafts.insert(drafts_in_packet(craft_of(task.start)));
  if (std::ranges::none_of(study.conditions, [](const Condition& one) { return one.tool.empty(); })) drafts.clear();
  std::string text = fmt::format(
      "## What is recorded\n\n{}\n\nEach record has its time, and a number for the person and the team.\n\n"
      "| Kind | Holds |\n| --- | --- |\n",
      fmt::join(drafts, " "));
  for (const EventKind& one : event_kinds()) {
    if (may_be_logged(study, one.kind)) text += fmt::format("| `{}` | {} |\n", one.kind, one.about.meaning);
  }
  if (!study.tool_measures.empty()) text += "\nFrom what the researcher’s tool reports, these are worked out:\n\n";
  for (const ToolMeasure& measure : study.tool_measures)
    text += fmt::format("- {}: {}\n", verbatim(measure.label), verbatim(meaning_of(measure)));
  return text;
}

std::string packet_markdown(const Study& study) {
  std::string text = fmt::format("# {}\n\n{}## The steps\n\n", verbatim(study.title), taking_part(study));
  for (std::size_t number = 0; const Step& step : study.steps) {
    if (step.is_repetition()) continue;
    text += fmt::format("### {}\\. {}{}", ++number, how_often(study, step), step.type->in_packet(study, step));
    text += when_entry(study, step.when) + "\n\n";
  }
  text += partners_in_packet(study) + who_else_sees(study);
  text += "## Other endings\n\n";
  for (const auto& [ending, farewell] : study.recruitment.farewells) {
    if (ending != Ending::finished) text += fmt::format("`{}`\n\n{}", name_of(ending), as_quotation(farewell.text));
  }
  return text + what_is_recorded(study);
}

std::string in_base64(std::string_view bytes) {
  std::string text((((bytes.size() + 2) / 3) * 4) + 1, 0);
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), reinterpret_cast<const unsigned char*>(bytes.data()),
                  static_cast<int>(bytes.size()));
  text.pop_back();
  return text;
}

}  // namespace

std::string ethics_packet(const Study& study, const std::filesystem::path& folder) {
  const auto embedded = [&](const std::string& path) -> MediaSource {
    const MediaType& type = *media_type_of(path);
    if (folder.empty() || type.kind != MediaKind::picture || !study.media.contains(path)) return {};
    return {.file = fmt::format("data:{};base64,{}", type.mime, in_base64(*read_file(folder / path, max_media_mb)))};
  };
  const std::string html = fmt::format(
      "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" "
      "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\"><title>For ethics "
      "review</title><style>{}</style>\n",
      packet_style);
  return html + markdown_html(packet_markdown(study), embedded, Tables::yes) + "</html>\n";
}

}  // namespace tandem::results
