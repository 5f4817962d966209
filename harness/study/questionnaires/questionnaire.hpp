#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/items/item_type.hpp"
#include "support/declared.hpp"
#include "support/random.hpp"
#include "support/result.hpp"

namespace tandem {

/// The limit for a typed answer and for a chat message.
constexpr std::size_t max_text_characters = 10'000;

struct Option {
  std::string id;
  std::string text;
  std::string media;  ///< Markdown: the pictures and the like that were written in its text.
  std::string description;
  bool write_in = false;  ///< Whoever chooses it types what they mean.
  bool operator==(const Option&) const = default;
};

/// The answers that pass a screening question, an attention check, a quiz or a `When`.
struct Acceptance {
  std::vector<std::string> options;  ///< Single: one of these. Multiple: at least one.
  double min = 0;                    ///< Likert, slider and number.
  double max = 0;
  bool operator==(const Acceptance&) const = default;
};

/// Shows a step, a page or an item only to those who gave one of these answers, when they were last asked.
struct When {
  std::string questionnaire;
  std::string item;
  Acceptance accept;

  bool operator==(const When&) const = default;
};

struct Item {
  std::string id;
  Declared<ItemType> type;
  std::string text;
  double min = 0;                   ///< Likert, slider and number.
  double max = 0;                   ///< Likert, slider and number.
  double step = 1;                  ///< Slider and number; 0 allows any value.
  std::vector<std::string> labels;  ///< Likert and slider: the two ends, or one for each point.
  std::vector<Option> options;      ///< Single, multiple, ranking and pair.
  bool optional = false;            ///< May be left unanswered.
  std::string decline;              ///< If set, the label of a choice that is stored as `declined`.
  std::string not_applicable;       ///< If set, the label of a choice that is stored as `not_applicable`.

  bool reversed = false;                ///< Scores as min + max - value.
  bool shuffle_options = false;         ///< A pair's sides are always shuffled.
  std::vector<std::string> conditions;  ///< If any, it is asked only in these.
  bool needs_collaboration = false;     ///< Not asked in a condition whose mode is `none`.
  std::optional<Acceptance> accept;
  std::string feedback;  ///< Markdown, after a wrong answer in a quiz.
  std::optional<When> when;

  std::string media;  ///< As an option's.
  std::string description;
  bool ticks = false;  ///< A slider marks each step.

  bool is_numeric() const { return type->part == AnswerPart::number; }
  bool is_text() const { return type->part == AnswerPart::text; }
  /// Null if it has none.
  const Option* write_in() const;
  bool operator==(const Item&) const = default;
};

struct QuestionnairePage {
  std::string text;      ///< Markdown above the items.
  bool matrix = false;   ///< Likert items as the rows of one table.
  bool shuffle = false;  ///< Items in random order.
  std::vector<Item> items;
  std::optional<When> when;
  bool operator==(const QuestionnairePage&) const = default;
};

enum class ScaleRule : std::uint8_t {
  sum,       ///< Of its items. If some are missing, the mean of the others stands in for them.
  mean,      ///< Of the items that were answered.
  weighted,  ///< The mean of its dimensions' scores, each weighted by how often it was chosen in the comparisons.
};

/// One part of a weighted scale. Its score is the sum of its items, with `not_applicable` as 0.
struct Dimension {
  std::string id;  ///< Also the id of its option in the comparisons.
  std::string label;
  std::vector<std::string> items;
  bool also_without = false;  ///< The scale is scored a second time with this dimension left out.
};

/// A score of the rule's value × multiplier + offset.
struct Scale {
  std::string id;
  std::string label;
  ScaleRule rule = ScaleRule::sum;
  double multiplier = 1;
  double offset = 0;
  std::vector<std::string> items;     ///< For `weighted`, those of all its dimensions.
  std::size_t minimum = 0;            ///< Sum and mean: how many items must be answered.
  std::vector<Dimension> dimensions;  ///< Weighted.
  std::string comparisons;            ///< Weighted: the questionnaire that has a pair item for every two dimensions.
};

struct Questionnaire {
  std::string id;  ///< Its file's name without ".json".
  std::string title;
  bool stand_in = false;  ///< The wording is not the published one.
  std::vector<QuestionnairePage> pages;
  std::vector<Scale> scales;
  std::string label;  ///< Its name in reports, if it was given one.

  /// Those of every page, in order.
  std::vector<std::reference_wrapper<const Item>> items() const;
  const Item* find(std::string_view item_id) const;
};

enum class AnswerState : std::uint8_t { unanswered, answered, not_applicable, declined };

/// Only the member that suits the item's type is used, and the text too beside a write-in option.
struct Answer {
  AnswerState state = AnswerState::unanswered;
  std::optional<double> number;
  std::string text;
  std::vector<std::string> choices;  ///< Option ids: one for single and pair, first place first for ranking.
  bool operator==(const Answer&) const = default;
};
/// By item id.
using Answers = std::map<std::string, Answer, std::less<>>;

/// What one person was shown, and in which order.
struct Arrangement {
  struct Page {
    std::size_t source = 0;  ///< Its index in the questionnaire.
    std::vector<std::string> items;
    bool operator==(const Page&) const = default;
  };
  std::vector<Page> pages;                                  ///< A page with no item to ask is left out.
  std::map<std::string, std::vector<std::string>> options;  ///< The order of options, where they were shuffled.
  std::vector<std::string> not_applicable;  ///< Items that this condition does not ask, or that a `When` skipped.
  bool operator==(const Arrangement&) const = default;
};

struct Condition;

/// "dull – exciting", which stands for the text of a differential that has none.
std::string poles_in_words(const std::vector<std::string>& labels);

/// Whether two items can be rows of one matrix.
bool share_points(const Item& one, const Item& other);

/// `condition` is null for what is asked once, which leaves nothing out.
bool is_asked(const Item& item, const Condition* condition);

/// Draws the shuffles. `condition` is null for what is asked once.
Arrangement arrange(const Questionnaire& questionnaire, const Condition* condition, Random random);

/// One page of an arrangement, with its items and their options in the order shown.
QuestionnairePage page_as_shown(const Questionnaire& questionnaire, const Arrangement& arrangement, std::size_t page);

/// Why this is not an answer to the item, in words for a participant. `unanswered` always is one: it clears the item.
std::optional<Refusal> unacceptable(const Item& item, const Answer& answer);

/// Whether an answer is one of those.
bool is_accepted(const Item& item, const Acceptance& accept, const Answer& answer);
/// Whether the answer chooses the item's write-in option.
bool writes_in(const Item& item, const std::vector<std::string>& choices);
/// Without the items that depend on an answer on this page which has not been given.
QuestionnairePage as_answered(QuestionnairePage page, const Answers& answers);

/// The ids of the items on a page whose answer is not one that they accept.
std::vector<std::string> failed_items(const QuestionnairePage& page, const Answers& answers);

/// Likewise for a quiz, which takes only a wholly right answer.
std::vector<std::string> wrong_items(const QuestionnairePage& page, const Answers& answers);

/// The ids of the items that must be answered before the page can be left.
std::vector<std::string> missing_items(const QuestionnairePage& page, const Answers& answers);

}  // namespace tandem
