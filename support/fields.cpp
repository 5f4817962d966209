#include "support/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>
#include <stdexcept>

#include "support/text.hpp"

namespace tandem {
namespace {

constexpr int current_format = 1;
constexpr std::size_t max_id_length = 64;
constexpr std::size_t max_names_listed = 30;
/// Of stray keys in one file. Finding what each was meant to be is slow.
constexpr std::size_t max_mistakes_sought = 10'000;

/// Insertions, deletions, substitutions and swaps of neighbours, ignoring case: optimal string alignment.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); };
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t substitution = cost[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, substitution});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

std::optional<std::string_view> nearest(std::string_view typed, const Names& names) {
  const std::string_view word = trimmed(typed);
  if (word.size() > max_id_length) return std::nullopt;
  std::optional<std::string_view> best;
  std::size_t best_distance = word.size() > 5 ? 3 : 2;
  for (const std::string_view name : names) {
    if (const std::size_t distance = edit_distance(word, name); distance < best_distance) {
      best = name;
      best_distance = distance;
    }
  }
  return best;
}

/// A value as a message shows it: on one line, and short.
std::string shown(const Json& value) {
  if (value.is_structured()) return value.is_array() ? "a list" : "an object";
  const std::string text = value.dump();
  return text.size() > 2 * max_id_length ? "a long text" : text;
}

/// Finds keys that an object has twice, of which the parser would silently keep the last.
struct RepeatedKeys : nlohmann::detail::json_sax_acceptor<Json> {
  struct Object {
    std::set<std::string> keys;
    std::string latest;
  };
  std::vector<Object> open;
  std::vector<std::pair<std::string, std::string>> found;  ///< The key that it is under, and the key.

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the parser is a template, and calls these by name.
  bool start_object(std::size_t) { return open.emplace_back(), true; }
  bool end_object() { return open.pop_back(), true; }
  bool key(const std::string& name) {
    if (!open.back().keys.insert(name).second) found.emplace_back(open.size() > 1 ? open.end()[-2].latest : "", name);
    open.back().latest = name;
    return true;
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

/// The schema or its alternative of that kind, or null.
const Schema* of_kind(const Schema* schema, Schema::Kind kind) {
  if (schema == nullptr || schema->kind == kind) return schema;
  if (schema->kind == Schema::Kind::named) return of_kind(&schema->definition(), kind);
  if (schema->kind != Schema::Kind::either) return nullptr;
  for (const Schema& part : schema->parts) {
    if (const Schema* found = of_kind(&part, kind)) return found;
  }
  return nullptr;
}

const Schema* entry_of(const Schema* schema, Schema::Kind kind) {
  const Schema* holder = of_kind(schema, kind);
  return holder == nullptr ? nullptr : &holder->parts.front();
}

const Schema* under_key(const Schema* schema, std::string_view key) {
  const Schema* object = of_kind(schema, Schema::Kind::object);
  if (object == nullptr) return entry_of(schema, Schema::Kind::map);
  const auto found = std::ranges::find(object->keys, key, &SchemaKey::name);
  return found == object->keys.end() ? nullptr : &found->value;
}

Schema id_text() {
  static const std::string pattern = fmt::format("^[A-Za-z0-9_][A-Za-z0-9_-]{{0,{}}}$", max_id_length - 1);
  return schema::text(pattern);
}

}  // namespace

Schema schema::id() { return named<id_text>("id"); }

std::string suggestion(std::string_view word, const Names& names) {
  if (const auto meant = nearest(word, names)) return fmt::format("Did you mean \"{}\"?", *meant);
  if (names.empty()) return "There are none to choose from: remove it.";
  const std::span listed{names.data(), std::min(names.size(), max_names_listed)};
  return fmt::format("Use one of {}{}.", fmt::join(listed, ", "), listed.size() < names.size() ? " and so on" : "");
}

struct Field::File {
  std::string name;
  Json json;
  std::vector<Mistake>* mistakes;
  std::set<std::string> reported;
};

Field::Field(std::shared_ptr<File> file, std::string place, const Json* value, const Schema* schema)
    : file_{std::move(file)}, place_{std::move(place)}, value_{value}, schema_{schema} {}

Field Field::open(std::string file, std::string_view text, Names keys, std::vector<Mistake>& mistakes) {
  Field top{std::make_shared<File>(File{.name = std::move(file), .mistakes = &mistakes}), "", nullptr};
  auto json = parse_json(text);
  if (!json) {
    top.report(json.refusal().what(), "Look there, or just before, for a missing or extra comma, quote or bracket.");
    return top;
  }
  top.file_->json = *std::move(json);
  top.value_ = &top.file_->json;
  if (const Field format = top["format"]; format && format.value_->is_number() && *format.value_ > current_format) {
    format.report(fmt::format("Format {} is from a later version of Tandem.", shown(*format.value_)),
                  fmt::format("Update Tandem: this version reads format {}.", current_format));
    top.value_ = nullptr;
    return top;
  }
  RepeatedKeys repeated;
  Json::sax_parse(text, &repeated, Json::input_format_t::json, true, true);
  for (const auto& [under, key] : repeated.found) {
    top.child(under, nullptr).report(fmt::format("The key {} is written twice.", shown(key)), "Keep one of them.");
  }
  keys.insert(keys.end(), {"format", "$schema"});
  top = top.object(keys);
  if (const Field format = top["format"]; top && (!format || *format.value_ != current_format)) {
    format.report(format ? fmt::format("{} is not a format.", shown(*format.value_)) : "The format is missing.",
                  fmt::format("Write \"format\": {}.", current_format));
  }
  return top;
}

Field Field::open(std::string file, std::string_view text, const Schema& schema, std::vector<Mistake>& mistakes) {
  Field top = open(std::move(file), text, names_of(schema.keys), mistakes);
  top.schema_ = &schema;
  return top;
}

bool Field::is_text() const { return value_ != nullptr && value_->is_string(); }
bool Field::is_object() const { return value_ != nullptr && value_->is_object(); }

Field Field::object(const Names& keys) const {
  Field checked{file_, place_, is_object() ? value_ : nullptr, schema_};
  for (const auto& [key, field] : entries()) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    if (file_->reported.size() > max_mistakes_sought) break;
    field.report(fmt::format("{} is not a key that belongs here.", shown(key)), suggestion(key, keys));
    if (const auto meant = nearest(key, keys)) checked.misspelt_.emplace(*meant, key);
  }
  return checked;
}

Field Field::operator[](std::string_view key) const {
  if (!is_object()) return child(key, nullptr);
  if (const auto found = value_->find(key); found != value_->end()) return child(key, &*found);
  const auto written = misspelt_.find(key);
  if (written == misspelt_.end()) return child(key, nullptr);
  Field meant = (*this)[written->second];
  meant.schema_ = under_key(schema_, key);
  return meant;
}

Field Field::required(std::string_view key) const {
  Field field = (*this)[key];
  if (is_object() && !field) report(fmt::format("\"{}\" is missing.", key), "Add it.");
  if (field.is_text() && field.text().empty()) {
    field.report("This is empty.", "Fill it in.");
    field.value_ = nullptr;
  }
  return field;
}

std::vector<std::pair<std::string, Field>> Field::entries() const {
  std::vector<std::pair<std::string, Field>> all;
  if (!is_object()) return wrong_shape("an object in { }"), all;
  for (const auto& entry : value_->items()) all.emplace_back(entry.key(), child(entry.key(), &entry.value()));
  return all;
}

std::vector<Field> Field::list(std::size_t fewest, std::size_t most) const {
  std::vector<Field> all;
  if (value_ == nullptr || !value_->is_array()) return wrong_shape("a list in [ ]"), all;
  if (const std::size_t size = value_->size(); size < fewest || size > most) {
    report(fmt::format("This list has {} {}.", size, size == 1 ? "entry" : "entries"),
           size < fewest ? fmt::format("Give it at least {}.", fewest) : fmt::format("The limit is {}.", most));
    return all;
  }
  for (const Json& entry : *value_)
    all.push_back({file_, fmt::format("{}[{}]", place_, all.size()), &entry, entry_of(schema_, Schema::Kind::list)});
  return all;
}

std::string Field::text(std::string_view otherwise) const {
  if (is_text()) return value_->get<std::string>();
  wrong_shape("text in double quotes");
  return std::string{otherwise};
}

std::string Field::id() const {
  std::string name = text();
  if (!is_text()) return name;
  const auto allowed = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_' || letter == '-'; };
  if (name.empty() || name.size() > max_id_length || name.starts_with('-') || !std::ranges::all_of(name, allowed)) {
    report(fmt::format("{} cannot be an id.", shown(name)),
           fmt::format("Use 1 to {} of a-z, A-Z, 0-9, _ and -, with no - at the start.", max_id_length));
    return "";
  }
  if (name == "NA") report("Statistics programs would read the id \"NA\" as a missing value.", "Choose another.");
  return name;
}

std::string Field::new_id(std::set<std::string>& taken) const {
  std::string name = id();
  if (name.empty() || taken.insert(name).second) return name;
  report(fmt::format("{} is used twice.", shown(name)), "Give each its own id.");
  return "";
}

bool Field::flag(bool otherwise) const {
  if (value_ != nullptr && value_->is_boolean()) return value_->get<bool>();
  wrong_shape("true or false, without quotes");
  return otherwise;
}

std::optional<double> Field::number(double low, double high) const {
  if (value_ == nullptr || !value_->is_number()) return wrong_shape("a number, without quotes"), std::nullopt;
  const auto value = value_->get<double>();
  if (value >= low && value <= high) return value;
  report(fmt::format("{} is out of range.", value), fmt::format("Use a number from {} to {}.", low, high));
  return std::nullopt;
}

std::optional<double> Field::whole_number(double low, double high) const {
  const auto value = number(low, high);
  if (!value || *value == std::floor(*value)) return value;
  wrong_shape("a whole number");
  return std::nullopt;
}

std::optional<std::size_t> Field::one_of(const Names& names, std::string_view what) const {
  if (value_ == nullptr) return std::nullopt;
  const std::string word = is_text() ? text() : "";
  const auto found = std::ranges::find(names, word);
  if (is_text() && found != names.end()) return static_cast<std::size_t>(found - names.begin());
  report(fmt::format("{} is not {}.", value_->is_structured() ? "This" : shown(*value_), what),
         suggestion(word, names));
  return std::nullopt;
}

Field Field::object() const { return object(names_of(expected(Schema::Kind::object).keys)); }

std::vector<Field> Field::list() const {
  const Schema& bounds = expected(Schema::Kind::list);
  return list(static_cast<std::size_t>(bounds.low), static_cast<std::size_t>(bounds.high));
}

std::optional<double> Field::number() const {
  if (const Schema* whole = of_kind(schema_, Schema::Kind::whole_number)) return whole_number(whole->low, whole->high);
  const Schema& bounds = expected(Schema::Kind::number);
  return number(bounds.low, bounds.high);
}

std::optional<std::size_t> Field::one_of(std::string_view what) const {
  return one_of(expected(Schema::Kind::word).words, what);
}

const Schema& Field::expected(Schema::Kind kind) const {
  const Schema* found = of_kind(schema_, kind);
  if (found == nullptr) throw std::logic_error{"The reader and its schema disagree about " + place_ + "."};
  return *found;
}

void Field::report(std::string cause, std::string fix) const {
  if (!file_->reported.insert(place_ + cause).second) return;
  file_->mistakes->push_back({.file = file_->name, .place = place_, .cause = std::move(cause), .fix = std::move(fix)});
}

Field Field::child(std::string_view key, const Json* value) const {
  return {file_, fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", key), value, under_key(schema_, key)};
}

void Field::wrong_shape(std::string_view wanted) const {
  if (value_ != nullptr) report(fmt::format("This is {}.", shown(*value_)), fmt::format("Write {}.", wanted));
}

}  // namespace tandem
