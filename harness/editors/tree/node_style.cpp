#include "harness/editors/tree/node_style.hpp"

#include <fmt/format.h>

#include <map>
#include <string_view>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

const char* family_icon(Family family) {
  switch (family) {
    case Family::composite: return icon::sitemap;
    case Family::decorator: return icon::filter;
    case Family::condition: return icon::help;
    case Family::action: return icon::bolt;
    case Family::subtree: break;
  }
  return icon::sitemap;
}

}  // namespace

ImU32 colour_of(Family family) {
  switch (family) {
    case Family::composite: return colour::rgb(0x6fa8ff);
    case Family::decorator: return colour::rgb(0xf0a35e);
    case Family::condition: return colour::rgb(0xf08fc0);
    case Family::action: return colour::rgb(0x5fd0a5);
    case Family::subtree: break;
  }
  return colour::rgb(0x62cfe0);
}

const char* icon_of(const NodeType& type) {
  static const std::map<std::string_view, const char*> icons{{"sequencer", icon::arrow_right},
                                                             {"selector", icon::question},
                                                             {"parallel", icon::bars},
                                                             {"binary_selector", icon::fork},
                                                             {"probability_selector", icon::shuffle},
                                                             {"interrupt", icon::ban},
                                                             {"timeout", icon::hourglass},
                                                             {"repeat", icon::redo},
                                                             {"wait_until", icon::pause},
                                                             {"cooldown", icon::snowflake},
                                                             {"invert", icon::exchange},
                                                             {"succeed", icon::check},
                                                             {"seek", icon::crosshairs},
                                                             {"flee", icon::leave},
                                                             {"wander", icon::compass},
                                                             {"wait", icon::clock},
                                                             {"set_variable", icon::pencil},
                                                             {"add_to_variable", icon::plus},
                                                             {"play_animation", icon::film},
                                                             {"call_for_help", icon::bullhorn},
                                                             {"say", icon::comments},
                                                             {"destroy_self", icon::times}};
  const auto found = icons.find(type.id);
  return found == icons.end() ? family_icon(type.family) : found->second;
}

bool offer_row(const NodeOffer& offer, const std::string& list, bool highlighted, float width) {
  return icon_row(fmt::format("Add {}##{}", offer.name, list),
                  {icon_of(*offer.type), colour_of(offer.type->family), offer.name, offer.help}, highlighted, width);
}

}  // namespace tandem::ui
