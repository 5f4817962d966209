#include "harness/server/first_page.hpp"

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "harness/server/views.hpp"
#include "harness/study/definition/embeds.hpp"
#include "harness/study/definition/language.hpp"
#include "support/markdown.hpp"
#include "support/web_text.hpp"

namespace tandem {
namespace {

constexpr auto page_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; media-src "
    "'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

/// A frame can show, and go on to, only the study's own tool and the sites that it embeds.
std::string frame_policy(const Flow& flow) {
  std::set<std::string> sources;
  const auto allow = [&](const std::string& embed) {
    if (!embed.empty()) sources.insert(embed.starts_with(tool_folder) ? "'self'" : origin_of(embed));
  };
  for (std::size_t version = 1; version <= flow.latest_version(); ++version) {
    for (const Condition& condition : flow.study(version).conditions) allow(condition.embed);
    for (const auto& [id, task] : flow.study(version).tasks) allow(task.embed);
  }
  return sources.empty() ? "" : fmt::format("; frame-src {}", fmt::join(sources, " "));
}

bool needs_canvas(const Flow& flow) {
  for (std::size_t version = 1; version <= flow.latest_version(); ++version) {
    if (has_canvas(flow.study(version))) return true;
  }
  return false;
}

std::map<std::string, std::string> blanks_for(const Flow& flow, Reader reader) {
  static const Study console{.title = "Tandem"};
  const Study& study = reader == Reader::researcher ? console : flow.study(flow.latest_version());
  const Speaking speaking{study.words};
  std::map<std::string, std::string> blanks{
      {"language", study.language},
      {"direction", is_right_to_left(study.language) ? "rtl" : "ltr"},
      {"title", study.title},
      {"canvas", reader == Reader::researcher || needs_canvas(flow) ? "yes" : "no"},
      {"loading", tr("Loading the study…")},
      {"failed", tr("Something went wrong. Please reload the page: you will carry on where you were.")},
      {"no_script", tr("This study needs JavaScript. Please switch it on and reload the page.")},
      {"no_storage", tr("This study keeps your place in the browser’s storage, which is blocked. Please allow cookies "
                        "and site data for this page, then reload it.")},
      {"cannot_run", tr("This study needs WebGL 2 and WebAssembly. Please open the link in a recent Chrome, Edge, "
                        "Firefox or Safari.")},
      {"code", tr("Your code for this study")},
      {"go_back", tr("Finish and go back")},
      {"editor", tr("The editor. Press F6 to leave it.")},
      {"uncopied",
       tr("Your browser did not let this page copy the text. Press Ctrl+C, or ⌘C on a Mac, to copy it yourself.")},
      {"unopened", tr("Your browser did not let this page open a new tab.")},
      {"open", tr("Open it with this link")},
      {"close", tr("Close")}};
  for (auto& [name, text] : blanks) text = html_escaped(text);
  const bool invited = reader == Reader::with_personal_link ||
                       (reader == Reader::participant && study.recruitment.entrance != Entrance::links);
  blanks["consent"] = invited ? markdown_html(study.pages.at(study.steps.front().name),
                                              media_finder(setting_of(flow, flow.latest_version())))
                              : "";
  return blanks;
}

}  // namespace

Reply first_page(std::string page, const Flow& flow, Reader reader) {
  const std::map<std::string, std::string> blanks = blanks_for(flow, reader);
  for (std::size_t at = 0; (at = page.find("{{", at)) != std::string::npos;) {
    const std::size_t length = page.find("}}", at) - at;
    const std::string& text = blanks.at(page.substr(at + 2, length - 2));
    page.replace(at, length + 2, text);
    at += text.size();
  }
  Reply reply = reply_of("text/html; charset=utf-8", "no-cache", std::make_shared<const std::string>(std::move(page)));
  reply.headers["Content-Security-Policy"] = page_policy + frame_policy(flow);
  return reply;
}

}  // namespace tandem
