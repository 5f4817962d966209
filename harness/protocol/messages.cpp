#include "harness/protocol/messages.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness/protocol/solo.hpp"
#include "harness/study/events/study_json.hpp"
#include "support/json_enum.hpp"
#include "support/json_members.hpp"
#include "support/web_text.hpp"

namespace tandem {

TANDEM_JSON_ENUM(Awaited, team, absent_partner, busy_partner, researcher, end_of_break)

// NOLINTBEGIN(misc-unused-using-decls): the JSON library finds them by their arguments' namespace.
namespace action {
using tandem::to_json, tandem::from_json;
}
namespace console {
using tandem::to_json, tandem::from_json;
}
namespace message {
using tandem::to_json, tandem::from_json;
}
namespace request {
using tandem::to_json, tandem::from_json;
}
namespace screen {
using tandem::to_json, tandem::from_json;
}
namespace solo {
using tandem::to_json, tandem::from_json;
}
// NOLINTEND(misc-unused-using-decls)

namespace {

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

// The three messages of every edit are written directly.

void append_message(std::string& text, const message::Applied& applied) {
  append_json(text += R"({"kind":"applied","transaction":)", applied.transaction);
  text += '}';
}

void append_message(std::string& text, const message::Published& published) {
  append_json(text += R"({"kind":"published","branch":)", published.branch);
  append_json(text += R"(,"owner":)", published.owner);
  text += published.held_back ? R"(,"held_back":true)" : R"(,"held_back":false)";
  append_json(text += R"(,"cells":)", published.cells);
  text += '}';
}

void append_message(std::string& text, const message::Acknowledged& answer) {
  append_json(text += R"({"kind":"acknowledged","origin":{"writer":)", answer.origin.writer);
  append_json(text += R"(,"number":)", answer.origin.number);
  append_json(text += R"(},"notice":)", answer.notice);
  text += '}';
}

void append_message(std::string& text, const auto& message) { text += text_of(ToClient{message}); }

template <typename T>
Result<T> decode(std::string_view text) {
  try {
    return (*parse_json(text)).get<T>();
  } catch (const Json::exception& error) {
    return Refusal{error.what()};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

}  // namespace

void append_json(std::string& text, const ToClient& message) {
  std::visit([&](const auto& one) { append_message(text, one); }, message);
}

std::string encode(const ToServer& message) { return text_of(message); }

std::string encode(const Keepsake& keepsake) { return text_of(keepsake); }

Result<ToServer> decode_to_server(std::string_view text) { return decode<ToServer>(text); }
Result<std::vector<ToClient>> decode_to_client(std::string_view text) { return decode<std::vector<ToClient>>(text); }
Result<Keepsake> decode_keepsake(std::string_view text) { return decode<Keepsake>(text); }

std::string console::encode(const std::vector<ToConsole>& frame) { return text_of(frame); }
Result<std::vector<console::ToConsole>> console::decode_to_console(std::string_view text) {
  return decode<std::vector<ToConsole>>(text);
}

std::string solo::encode(const Asked& message) { return text_of(message); }
std::string solo::encode(const std::vector<Told>& frame) { return text_of(frame); }
Result<solo::Asked> solo::decode_asked(std::string_view text) { return decode<Asked>(text); }
Result<std::vector<solo::Told>> solo::decode_told(std::string_view text) { return decode<std::vector<Told>>(text); }

MediaFinder media_finder(const message::Setting& setting) {
  return [&setting](const std::string& path) -> MediaSource {
    const auto address = [&](std::string_view file) {
      std::string encoded = percent_encoded(file);
      for (std::size_t at = 0; (at = encoded.find("%2F", at)) != std::string::npos;) encoded.replace(at, 3, "/");
      return fmt::format("{}?v={}", encoded, setting.version);
    };
    return {.file = address(path),
            .captions = setting.captions.contains(captions_path(path)) ? address(captions_path(path)) : ""};
  };
}

}  // namespace tandem
