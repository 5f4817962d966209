#include "analysis/reading/decode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "support/result.hpp"

namespace tandem::analysis {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> byte_order_marks{
    {{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}};

Refusal not_text(std::string_view readable, std::string_view encoding) {
  std::size_t line = 1;
  while (!readable.empty()) {
    const char last = take_line(readable).back();
    if (last == '\n' || last == '\r') ++line;
  }
  return Refusal{fmt::format(
      R"(line {}: This is not {} text. Save the table as "CSV UTF-8" or xlsx, or name its encoding with --encoding, )"
      "such as windows-1252 (Excel in western Europe and the Americas), macintosh, shift_jis or utf-16le.",
      line, encoding)};
}

/// UTF-8 needs only checking, which makes no copy and, once inlined, is much faster than converting it to itself.
[[gnu::flatten]] std::string_view checked(std::string_view bytes) {
  namespace utf = boost::locale::utf;
  for (const char* next = bytes.begin(); next != bytes.end();) {
    const char* start = next;
    const utf::code_point character = utf::utf_traits<char>::decode(next, bytes.end());
    if (character == utf::illegal || character == utf::incomplete) throw not_text({bytes.begin(), start}, "UTF-8");
  }
  return bytes;
}

std::string converted(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw Refusal{
        fmt::format(R"("{}" is not an encoding. For the names that --encoding takes, run: iconv -l)", encoding)};
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter{opened, iconv_close};

  std::string text;
  text.reserve(bytes.size());
  char* next = const_cast<char*>(bytes.data());  // iconv only reads it.
  for (std::size_t left = bytes.size(); left > 0;) {
    std::array<char, 16384> buffer{};
    char* end = buffer.data();
    std::size_t room = buffer.size();
    const bool stopped = iconv(converter.get(), &next, &left, &end, &room) == SIZE_MAX && errno != E2BIG;
    text.append(buffer.data(), end);
    if (stopped) throw not_text(text, encoding);
  }
  return text;
}

}  // namespace

std::string_view decoded(std::string_view bytes, std::string encoding, std::string& storage) {
  const auto* const marked =
      std::ranges::find_if(byte_order_marks, [&](const auto& mark) { return bytes.starts_with(mark.first); });
  if (marked != byte_order_marks.end()) {
    bytes.remove_prefix(marked->first.size());
    encoding = marked->second;
  }
  if (encoding != "UTF-8") storage = converted(bytes, encoding);
  const std::string_view text = encoding == "UTF-8" ? checked(bytes) : storage;
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
    throw not_text(text.substr(0, zero), encoding);
  return text;
}

std::string_view take_line(std::string_view& text) {
  constexpr std::size_t stretch = 256;  // `find` is fast, but must not cross the whole text for an end that it lacks.
  std::size_t length = 0;
  for (std::size_t step = stretch; step == stretch; length += step) {
    const std::string_view part = text.substr(length, stretch);
    step = std::min(part.find('\n'), part.size());
    step = std::min(step, part.substr(0, step).find('\r'));
  }
  const std::string_view line = text.substr(0, length + (text.substr(length).starts_with("\r\n") ? 2 : 1));
  text.remove_prefix(line.size());
  return line;
}

}  // namespace tandem::analysis
