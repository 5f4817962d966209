#include "harness/client/forms/rights.hpp"

#include <fmt/format.h>

#include "harness/study/definition/language.hpp"
#include "support/markdown.hpp"
#include "support/web_text.hpp"

namespace tandem::form {
namespace {

/// What they agreed to, or are being asked to, in Markdown.
std::string consent_text(const Model& model) {
  const auto* asked = std::get_if<screen::Consent>(&model.screen.content);
  return asked == nullptr ? model.consent : asked->text + "\n\n" + model.screen.contact;
}

/// A file that any browser can show and print, with no connection.
std::string consent_document(const Model& model) {
  const std::string& language = model.setting.language;
  return fmt::format(R"(<!doctype html>
<html lang="{0}" dir="{1}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{2}</title>
<style>body {{ font: 1rem/1.5 system-ui, sans-serif; max-width: 42em; margin: 2em auto; padding: 0 1em }} p, li {{ unicode-bidi: plaintext }}</style>
<p><strong>{2}</strong></p>
{3}</html>
)",
                     html_escaped(language), is_right_to_left(language) ? "rtl" : "ltr",
                     html_escaped(model.screen.study), markdown_html(consent_text(model)));
}

bool may_withdraw(const Model& model) {
  const auto* end = std::get_if<screen::End>(&model.screen.content);
  return model.screen.enrolled && model.dismissed.empty() && (end == nullptr || end->ending != Ending::withdrew);
}

bool may_skip(const Screen& screen) {
  return screen.enrolled && !std::holds_alternative<screen::Lobby>(screen.content) &&
         !std::holds_alternative<screen::End>(screen.content);
}

}  // namespace

void compose_rights(const Composing& to) {
  const Model& model = to.model;
  to.button({.id = translatable("Contact the researcher"), .weight = Weight::quiet}, {Question::contact});
  if (!consent_text(model).empty()) {
    to.button({.id = translatable("Consent form"), .weight = Weight::quiet}, [&model](const Act&) -> Wishes {
      return {errand::Download{.name = "consent.html", .html = consent_document(model)}};
    });
  }
  if (may_withdraw(model)) to.button({.id = translatable("Withdraw"), .weight = Weight::quiet}, {Question::withdraw});
}

// These words are for the researcher, and so are in the language of the manual.
void compose_preview_tools(const Composing& to) {
  if (!to.model.screen.preview) return;
  const auto tool = [&](const char* name, Wish wish) {
    to.button({.id = name, .label = name, .weight = Weight::quiet}, {std::move(wish)});
  };
  to.words("Preview: no real data is recorded", Tone::warning);
  if (may_skip(to.model.screen)) tool("Skip ahead", intent::Skip{});
  if (!to.model.setting.preview) return;
  tool("Go to", Question::jump);
  tool("Start again", intent::Jump{0});
}

}  // namespace tandem::form
