#include "harness/study/definition/partner.hpp"

#include <fmt/format.h>

#include "support/translation.hpp"

namespace tandem {
namespace {

bool is_sent_in_the_clear(std::string_view url) {
  if (!url.starts_with("http://")) return false;
  url.remove_prefix(std::string_view{"http://"}.size());
  const std::string_view host = url.substr(0, url.find_first_of(":/"));
  return host != "localhost" && host != "127.0.0.1" && !url.starts_with("[::1]");
}

}  // namespace

std::string_view guise_in_words(PartnerGuise guise) {
  constexpr std::array words{"a program", "a researcher", "an AI", "another participant"};
  return words.at(static_cast<std::size_t>(guise));
}

std::string partner_introduction(PartnerGuise guise, std::size_t seat) {
  const std::string who = seat == 0 ? tr("Your partner") : tr("Partner {}", seat);
  switch (guise) {
    // Translators: In this and the next three, {} is "Your partner" or "Partner 3".
    case PartnerGuise::program: return tr("{} is a computer program.", who);
    case PartnerGuise::researcher: return tr("{} is one of the researchers.", who);
    case PartnerGuise::ai: return tr("{} is an AI.", who);
    case PartnerGuise::participant: break;
  }
  return tr("{} is another participant.", who);
}

std::vector<std::string> disclosures_of(const Partner& partner) {
  std::vector<std::string> all;
  if (partner.deceives()) {
    all.push_back(fmt::format("Deception: participants are told that the partner is {}, but it is {}. Debrief them.",
                              guise_in_words(partner.told), guise_in_words(partner.truth())));
  }
  if (partner.kind != PartnerKind::model) return all;
  all.push_back(fmt::format(
      "The prompt, the brief, the work and the chat, with whatever participants type into them, are sent to {}, at "
      "most "
      "{} times in a trial, not counting retries. Ids and questionnaire answers are never sent. Erasure cannot reach "
      "what was sent. The consent form should say so.",
      partner.model.public_url(), partner.model.max_calls));
  if (is_sent_in_the_clear(partner.model.url))
    all.emplace_back("That address is not https, so all this and any key cross the network unencrypted.");
  return all;
}

}  // namespace tandem
