#include "tasks/tool/state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "support/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem::tool {
namespace {

std::string value_in_words(const Document& state, const EntityId& entry) {
  const Json value = value_of(state, entry);
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Json read_value(const std::string& text) {
  Result<Json> value = parse_json(text);
  return value ? *std::move(value) : Json(text);
}

void each_leaf(Json& value, const auto& visit) {
  if (!value.is_structured()) return visit(value);
  for (Json& part : value) each_leaf(part, visit);
}

/// A value is its writer's as a whole. If it stays, each string in it may still be one that someone else put there.
void censor_json(const FieldSpec& /*spec*/, Value& value, const Censor& censor) {
  auto& text = std::get<std::string>(value);
  const std::string whole = text;
  censor_text(text, Typed::value, censor);
  const Result<Json> read = parse_json(whole);
  if (text != whole || !read) return;
  Json censored = *read;
  each_leaf(censored, [&](Json& leaf) {
    if (leaf.is_string()) censor_text(leaf.get_ref<std::string&>(), Typed::value, censor);
  });
  if (censored != *read) text = censored.dump();
}

}  // namespace

std::vector<EntityKind> kinds() {
  return {
      {.kind = kind::workspace,
       .noun = translatable("workspace"),
       .fields = fields_of({}),
       .named = true,
       .only_names = {"workspace"},
       .anchor = "workspace"},
      {.kind = kind::entry,
       .noun = translatable("key"),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 key") : tr("{} keys", count); },
       .fields = fields_of({{.id = value_field, .blank = std::string{}, .at_creation = true, .censor = censor_json}}),
       .most = max_entries,
       .named = true,
       .right = right,
       .title = [](const Document&, const EntityId& entry) { return std::string{entry.key()}; },
       .summary = value_in_words}};
}

Json value_of(const Document& state, const EntityId& entry) {
  return read_value(state.get<std::string>(entry, value_field));
}

std::string contents_in_words(const std::string& json) {
  Json value = read_value(json);
  std::vector<std::string> parts;
  each_leaf(value, [&](const Json& leaf) {
    if (leaf.is_string()) parts.push_back(leaf.get<std::string>());
    if (leaf.is_number()) parts.push_back(leaf.dump());
  });
  return fmt::format("{}", fmt::join(parts, " | "));
}

Author author_of(const Document& state, const EntityId& entry) {
  const Cell* cell = state.cell(entry, value_field);
  return cell == nullptr ? nobody : cell->stamp.author;
}

Result<Writes> set(const Document& state, std::string_view key, const Json& value) {
  if (!valid_name(key))
    return Refusal{fmt::format(R"("{}" cannot be a key. Use 1 to 64 letters, digits and underscores.)", excerpt(key))};
  const EntityId entry = EntityId::named(kind::entry, key);
  if (value.is_null()) return state.living(entry) ? set_field(entry, field::deleted, true) : Writes{};
  const std::string text = value.dump();
  if (character_count(text) > max_text) {
    return Refusal{fmt::format(
        R"(As JSON, the value of "{}" is longer than the limit of {} characters. Spread it over several keys.)", key,
        max_text)};
  }
  if (state.living(entry) && state.get<std::string>(entry, value_field) == text) return Writes{};
  // Both, so that it also outlasts a partner's removal that is on its way.
  return Writes{{entry, field::deleted, false}, {entry, value_field, text}};
}

}  // namespace tandem::tool
