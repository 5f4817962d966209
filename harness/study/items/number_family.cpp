#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/study/items/families.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

/// In steps. It allows for decimal steps such as 0.1, and for a slider that works in single precision.
constexpr double step_tolerance = 1e-3;

std::optional<Refusal> unacceptable_number(const Item& item, const Answer& answer) {
  const double number = answer.number.value();
  if (std::isnan(number) || number < item.min || number > item.max) {
    return Refusal{tr("Give a number from {} to {}.", item.min, item.max)};
  }
  if (item.step == 0 || std::abs(std::remainder((number - item.min) / item.step, 1)) < step_tolerance) return {};
  if (item.step == 1 && item.min == std::floor(item.min)) return Refusal{tr("Give a whole number.")};
  return Refusal{tr("Give a number in steps of {} from {}.", item.step, item.min)};
}

double on_scale(const Item& item, double value) {
  if (item.step == 0) return std::clamp(value, item.min, item.max);
  const double last = std::floor(((item.max - item.min) / item.step) + 1e-9);
  return std::min(item.min + (item.step * std::clamp(std::round((value - item.min) / item.step), 0.0, last)), item.max);
}

AcceptRule within_range() {
  return {.read =
              [](const Field& field, const Item& item) {
                const Field range = field.object();
                const double min = range["min"].number(item.min, item.max).value_or(item.min);
                return Acceptance{.min = min, .max = range["max"].number(min, item.max).value_or(item.max)};
              },
          .passes =
              [](const Acceptance& accept, const Answer& answer) {
                return answer.number && *answer.number >= accept.min && *answer.number <= accept.max;
              },
          .amend =
              [](const Item& item, const Acceptance& accept, Answer& answer) {
                const double low = on_scale(item, accept.min + (item.step * 0.499));
                const double high = on_scale(item, accept.max - (item.step * 0.499));
                answer.number = std::max(low, std::min(answer.number.value_or(low), high));
              },
          .in_words =
              [](const Item&, const Acceptance& accept) {
                return accept.min == accept.max ? fmt::to_string(accept.min)
                                                : fmt::format("{} to {}", accept.min, accept.max);
              }};
}

std::string range_in_codebook(const Item& item) {
  const std::string labels = item.labels.empty() ? "" : fmt::format(" ({})", fmt::join(item.labels, " / "));
  return fmt::format(" From {} to {}{}{}.", item.min, item.max, labels, item.reversed ? ", reversed in scales" : "");
}

}  // namespace

void read_range(const ItemFields& fields, Item& item) {
  const auto has = [&](std::string_view key) { return std::ranges::count(item.type->keys, key) > 0; };
  const auto bound = [&](const Field& field) {
    return has("step") ? field.number() : field.whole_number(-max_magnitude, max_magnitude);
  };
  // A type may have set a range beforehand.
  const bool preset = item.min < item.max;
  const auto min = preset && !fields["min"] ? item.min : bound(fields.required("min"));
  const auto max = preset && !fields["max"] ? item.max : bound(fields.required("max"));
  item.reversed = fields["reversed"].flag();
  if (has("step")) item.step = fields["step"].number().value_or(1);
  if (has("labels")) {
    for (const Field& label : fields["labels"].list()) item.labels.push_back(label.text());
  }
  if (!min || !max) return;
  if (*max <= *min) {
    fields["max"].report(fmt::format("{} is not above \"min\", {}.", *max, *min), "Raise it.");
    return;
  }
  item.min = *min;
  item.max = *max;
  const double points = item.step > 0 ? ((*max - *min) / item.step) + 1 : 2;
  item.ticks = has("ticks") && fields["ticks"].flag();
  if (item.ticks && (item.step == 0 || points > max_likert_points)) {
    fields["ticks"].report(fmt::format("There is room for {} ticks, one at each step.", max_likert_points),
                           "Set a larger \"step\", or remove this.");
  } else if (!has("step") && points > max_likert_points) {
    fields["max"].report(fmt::format("The limit for a Likert item is {} points.", max_likert_points), "Use a slider.");
  } else if (std::abs(std::remainder(points, 1)) > 1e-6) {
    fields["max"].report(fmt::format("Steps of {} from {} do not reach {}.", item.step, *min, *max),
                         "Set a \"step\" that does, or 0 to allow any value.");
  } else if (item.labels.size() > 2 && static_cast<double>(item.labels.size()) != std::round(points)) {
    fields["labels"].report(fmt::format("There are {} labels for {:.0f} points.", item.labels.size(), points),
                            "Give two, for the ends, or one for each point.");
  }
}

ItemType number_family(std::string_view name, FieldKind field, Names keys) {
  keys.insert(keys.begin(), {"min", "max", "reversed"});
  return {.name = name,
          .field = field,
          .part = AnswerPart::number,
          .keys = std::move(keys),
          .read = read_range,
          .accept = within_range(),
          .unacceptable = unacceptable_number,
          .simulate = [](const Item& item, const Leaning& leaning,
                         Answer& answer) { answer.number = on_scale(item, leaning.number); },
          .in_codebook = range_in_codebook,
          .offers =
              [](const Item& item) {
                std::vector<std::string> offered = item.labels;
                offered.insert(offered.begin(), fmt::format("{} to {}", item.min, item.max));
                return offered;
              }};
}

}  // namespace tandem
