#include "harness/results/ethics_packet.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "harness/results/recruitment_words.hpp"
#include "harness/study/events/events.hpp"
#include "harness/study/steps/packet_text.hpp"

namespace tandem::results {
namespace {

constexpr auto packet_style =
    "body{font:11pt/1.5 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em}"
    "h2{border-bottom:1px solid #999;margin-top:2em}h2,h3{break-after:avoid}"
    "blockquote{margin:1em 0;padding:.1em 1em;border-left:3px solid #bbb;background:#f6f6f6}"
    "blockquote h1{font-size:1.2em}blockquote h2{font-size:1em;border:0;margin-top:1em}"
    "table{border-collapse:collapse}td,th{text-align:left;vertical-align:top;padding:.2em .8em .2em 0;"
    "border-bottom:1px solid #ddd}";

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
  for (std::size_t number = 0; const Step& step : study.steps) {
    if (step.position > 1) continue;
    const std::string repeated = step.position == 1 && trials > 1 ? fmt::format("(In each of {} trials) ", trials) : "";
    text += fmt::format("### {}\\. {}{}", ++number, repeated, step.type->in_packet(study, step));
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
