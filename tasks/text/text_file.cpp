#include "tasks/text/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>

#include "support/fields.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem::prose {
namespace {

constexpr std::size_t shortest_fence = 3;

struct Fenced {
  std::string_view language;
  std::string_view body;
};

/// Empty unless the whole text is one block.
std::optional<Fenced> fenced_in(std::string_view text) {
  text = trimmed(text);
  const std::string fence{text.substr(0, text.find_first_not_of('`'))};
  const std::size_t first_break = text.find('\n');
  const std::size_t closing = text.find('\n' + fence);
  if (fence.size() < shortest_fence || closing == std::string_view::npos ||
      text.find_first_not_of('`', closing + 1) != std::string_view::npos)
    return std::nullopt;
  return Fenced{.language = trimmed(text.substr(fence.size(), first_break - fence.size())),
                .body = text.substr(first_break + 1, closing - std::min(closing, first_break + 1))};
}

std::string language_called(std::string_view written) {
  static const std::map<std::string, std::string> others{{"", "code"},     {"c#", "csharp"},     {"c++", "cpp"},
                                                         {"cs", "csharp"}, {"js", "javascript"}, {"py", "python"}};
  std::string name{written};
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return others.contains(name) ? others.at(name) : name;
}

}  // namespace

std::vector<Text> pieces_of(TextView text, bool code) {
  std::vector<Text> pieces;
  for (const TextView passage : passages_of(text, code)) {
    for (std::size_t done = 0; done < passage.size(); done += longest_run)
      pieces.emplace_back(passage.substr(done, longest_run));
  }
  return pieces;
}

Document read_text(std::string_view file_text, const std::string& file, std::vector<Mistake>& mistakes) {
  Document document;
  copy_into(document, set_field(whole_text(), field::deleted, false));
  const auto refuse = [&](std::string cause, std::string fix) {
    mistakes.push_back({.file = file, .cause = std::move(cause), .fix = std::move(fix)});
    return document;
  };
  const std::string clean = with_plain_line_ends(file_text);
  if (!is_utf8(clean)) return refuse("The file is not UTF-8 text.", "Save it again with UTF-8 as its encoding.");

  std::string_view body = clean;
  if (body.ends_with('\n')) body.remove_suffix(1);
  if (const std::optional<Fenced> block = fenced_in(body)) {
    const std::string language = language_called(block->language);
    if (std::ranges::count(languages, language) == 0) {
      return refuse(
          fmt::format(R"(The block of code is in "{}", which Tandem cannot colour.)", first_characters(language, 40)),
          suggestion(language, {languages.begin(), languages.end()}) + R"( Any language can be written as "code".)");
    }
    copy_into(document, set_field(whole_text(), key::language, language));
    body = block->body;
  }
  if (character_count(body) > most_characters)
    return refuse(fmt::format("The text is longer than the limit of {} characters.", most_characters), "Shorten it.");

  Sequence sequence;
  std::uint32_t runs = 0;
  const Pen pen{.new_id = [&](Kind kind) { return EntityId::counted(kind, 0, ++runs); }};
  for (std::size_t length = 0; const Text& piece : pieces_of(decoded(body), is_code(document)))
    copy_into(document, sequence.splice(std::exchange(length, length + piece.size()), 0, piece, pen));
  return document;
}

std::string write_text(const Document& document) {
  const std::string body = encoded(Sequence{document}.text());
  if (!is_code(document) && !fenced_in(body)) return body.empty() ? body : body + '\n';
  std::string fence(shortest_fence, '`');
  while (body.find(fence) != std::string::npos) fence += fence;
  return fmt::format("{0}{1}\n{2}\n{0}\n", fence, language_of(document), body);
}

}  // namespace tandem::prose
