#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"
#include "support/schema.hpp"

namespace tandem {

class Course;
class Field;
class Flow;
struct Participant;
struct Step;
struct Study;

/// Where in a study a step may come.
enum class StepPlace : std::uint8_t { anywhere, first, before_trials, in_trials, last };

/// What someone at a step is given. The server makes a screen of each, and a simulated participant acts on that screen.
enum class Offer : std::uint8_t {
  page,       ///< Text to read.
  questions,  ///< The questionnaire that the step names.
  practice,   ///< The task that the step names, alone and with no clock.
  lobby,      ///< A wait for a team.
  trial,      ///< The trial itself.
  call,       ///< Text and an address, until the researcher releases them.
  rest,       ///< Text, until the step's limit.
  farewell
};

/// All that Tandem knows of one type of step. step_types.hpp lists them.
struct StepType {
  std::string_view name;  ///< In study.json.
  Offer offer = Offer::page;

  // Reading.
  std::vector<SchemaKey> keys;  ///< Besides "type". A key that types share is the same in each.
  void (*read)(const Field& field, const Study& study, Step& step) = nullptr;
  StepPlace place = StepPlace::anywhere;
  std::string_view if_missing;  ///< For a step that every study has exactly once: the fix if it has none.
  /// Reports what a study with such a step lacks elsewhere. `top` is the whole of study.json.
  void (*check)(const Field& top) = nullptr;

  // Running. Each of these may be null.
  /// The name of the page to show, if it is not the one that the step names.
  std::string (*page)(const Flow& flow, const Participant& person) = nullptr;
  void (*enter)(Course& course, const Participant& person) = nullptr;
  /// After its `when` has left it out.
  void (*skip)(Course& course, const Participant& person) = nullptr;
  /// When they press Continue, which is refused if there is no function.
  std::optional<Refusal> (*go_on)(Course& course, const Participant& person) = nullptr;
  /// Gets them past the step, whatever it asks. By default they enter the next.
  void (*move_on)(Course& course, const Participant& person) = nullptr;

  // Telling.
  /// Where someone is: "Getting ready".
  std::string (*in_console)(const Flow& flow, const Participant& person) = nullptr;
  /// What participants did: "gave consent". The name of a questionnaire that it asks follows. Empty if a reader need
  /// not know.
  std::string (*in_method)(const Study& study, const Step& step) = nullptr;
  /// Markdown for the ethics packet: a heading's words, then what goes under it.
  std::string (*in_packet)(const Study& study, const Step& step) = nullptr;

  static const std::vector<StepType>& all();
};

}  // namespace tandem
