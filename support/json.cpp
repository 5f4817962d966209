#include "support/json.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <span>
#include <vector>

namespace tandem {
namespace {

/// Room for the deepest tree allowed, which takes two levels a node.
constexpr std::size_t max_nesting = 500;

/// A repeated key keeps its first place and its last value.
Json::object_t object_of(std::span<const std::string> keys, std::span<Json> values) {
  constexpr std::size_t few = 32;  // An ordered object searches for each key, which past this needs an index.
  Json::object_t object;
  object.reserve(keys.size());
  if (keys.size() <= few) {
    for (std::size_t i = 0; i < keys.size(); ++i) object[keys[i]] = std::move(values[i]);
    return object;
  }
  std::map<std::string_view, Json*> index;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Json*& value = index[keys[i]];
    if (value == nullptr) value = &object.emplace_back(keys[i], nullptr).second;
    *value = std::move(values[i]);
  }
  return object;
}

/// Builds what the parser reads, and stops it at the limit on nesting. An object is made only once all its members are
/// known, because a growing one copies them, with all that they hold.
class JsonBuilder final : public nlohmann::json_sax<Json> {
 public:
  JsonBuilder() {
    constexpr std::size_t enough_for_a_message = 16;
    values_.reserve(enough_for_a_message);
    keys_.reserve(enough_for_a_message);
    starts_.reserve(enough_for_a_message);
  }

  Result<Json> result() && {
    if (refusal_) return *refusal_;
    return std::move(values_.back());
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*as_written*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& value) override { return add(value); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool start_object(std::size_t /*size*/) override { return open(); }

  bool key(string_t& name) override {
    keys_.push_back(name);
    return true;
  }

  bool end_array() override {
    const auto first = first_member();
    Json::array_t array(std::make_move_iterator(first), std::make_move_iterator(values_.end()));
    values_.erase(first, values_.end());
    return add(std::move(array));
  }

  bool end_object() override {
    const auto first = first_member();
    const auto first_key = keys_.end() - (values_.end() - first);
    Json::object_t object = object_of({first_key, keys_.end()}, {first, values_.end()});
    keys_.erase(first_key, keys_.end());
    values_.erase(first, values_.end());
    return add(std::move(object));
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view message = error.what();  // "[json.exception.parse_error.101] parse error at line 1, ..."
    refusal_.emplace(fmt::format("This is not valid JSON: {}.", message.substr(message.find("] ") + 2)));
    return false;
  }

 private:
  bool add(auto&& value) {
    values_.emplace_back(std::forward<decltype(value)>(value));
    return true;
  }

  bool open() {
    starts_.push_back(std::ssize(values_));
    if (starts_.size() <= max_nesting) return true;
    refusal_.emplace(fmt::format("The JSON is nested more than {} deep. A tree may be 200 nodes deep.", max_nesting));
    return false;
  }

  /// Of the array or object that has just ended.
  std::vector<Json>::iterator first_member() {
    const std::ptrdiff_t start = starts_.back();
    starts_.pop_back();
    return values_.begin() + start;
  }

  std::vector<Json> values_;  ///< The members of all that is open.
  std::vector<std::string> keys_;
  std::vector<std::ptrdiff_t> starts_;
  std::optional<Refusal> refusal_;
};

}  // namespace

Result<Json> parse_json(std::string_view text) {
  constexpr bool allow_comments = true;
  JsonBuilder builder;
  Json::sax_parse(text, &builder, Json::input_format_t::json, true, allow_comments);
  return std::move(builder).result();
}

}  // namespace tandem
