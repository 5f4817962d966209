#include "harness/editors/story/story_style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

Emblem emblem_of(story::Sort sort) {
  constexpr ImU32 wood = colour::rgb(0xd9a066);
  constexpr std::array by_sort{Emblem{icon::user, colour::accent},
                               Emblem{icon::diamond, colour::warning},
                               Emblem{icon::door, wood},
                               Emblem{icon::archive, wood},
                               Emblem{icon::marker, colour::success},
                               Emblem{icon::minus, colour::dim},
                               Emblem{icon::flag, colour::text},
                               Emblem{icon::comment, colour::accent},
                               Emblem{icon::reply, colour::success},
                               Emblem{icon::question, colour::arrived},
                               Emblem{icon::pencil, colour::dim},
                               Emblem{icon::pencil, colour::dim},
                               Emblem{icon::chevron_down, colour::dim}};
  static_assert(by_sort.size() == story::sort_names.size());
  return by_sort.at(static_cast<std::size_t>(sort));
}

Emblem emblem_of(const story::Component& type) {
  if (type.family == story::Family::speech)
    return emblem_of(type.id == "line" ? story::Sort::line : story::Sort::reply);
  constexpr std::array by_family{Emblem{icon::bolt, colour::warning}, Emblem{icon::play, colour::success},
                                 Emblem{icon::tag, colour::arrived}, Emblem{icon::fork, colour::accent}};
  return by_family.at(static_cast<std::size_t>(type.family));
}

const char* heading_of(story::Family family) {
  constexpr std::array by_family{translatable("Causes"), translatable("Effects"), translatable("Descriptions"),
                                 translatable("Controls"), translatable("Dialogue")};
  return tr(by_family.at(static_cast<std::size_t>(family)));
}

std::vector<std::string_view> pieces_of(const story::Component& type) {
  std::vector<std::string_view> pieces;
  for (std::string_view rest = tr(type.sentence); !rest.empty();) {
    const std::size_t end = rest.front() == '{' ? std::min(rest.find('}'), rest.size() - 1) + 1
                                                : std::max<std::size_t>(rest.find_first_of(" {"), 1);
    if (rest.front() != ' ') pieces.push_back(rest.substr(0, end));
    rest.remove_prefix(std::min(end, rest.size()));
  }
  return pieces;
}

std::string explanation_of(const story::Component& type) {
  std::string sentence = tr(type.sentence);
  const auto put = [&](std::string_view id, const std::string& words) {
    const std::string name = fmt::format("{{{}}}", id);
    if (const std::size_t at = sentence.find(name); at != std::string::npos) sentence.replace(at, name.size(), words);
  };
  for (const story::Slot& slot : type.slots) put(slot.id, fmt::format("[{}]", story::sorts_in_words(slot.takes)));
  for (const story::Implicit& implicit : type.implicits) put(implicit.id, tr(implicit.name));
  put("label", tr(type.name));
  return fmt::format("{}\n{}", sentence, tr(type.help));
}

}  // namespace tandem::ui
