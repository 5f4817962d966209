#include "harness/client/forms/waits.hpp"

#include <algorithm>

#include "support/time_text.hpp"

namespace tandem::form {
namespace {

/// "90 seconds", or "2.5 minutes".
std::string length_in_words(Duration duration) {
  const double seconds = in_seconds(duration);
  return seconds < 120 ? tr("{:.0f} seconds", seconds) : tr("{:.4g} minutes", seconds / 60);
}

std::string times_of(const Wait& wait, Time now) {
  const std::string waited = clock_text(now - wait.since);
  return wait.until ? tr("Waited {}, at most {} more", waited, countdown_text(*wait.until - now))
                    : tr("Waited {}", waited);
}

std::string sequel_of(const Wait& wait) {
  if (wait.runs_its_course()) return tr("After that, the study goes on by itself.");
  if (wait.awaited == Awaited::team)
    return tr("If your team is not complete by then, your session ends and we tell you what to do next.");
  if (wait.awaited == Awaited::absent_partner) {
    return wait.then_alone
               ? tr("If your partner is not back by then, you carry on without them.")
               : tr("If your partner is not back by then, your session ends and we tell you what to do next.");
  }
  if (wait.until) {
    return wait.then_alone
               ? tr("We have called your partner. If they do not answer by then, you carry on without them.")
               : tr("We have called your partner. If they do not answer by then, your session ends and we tell you "
                    "what to do next.");
  }
  const std::string patience = length_in_words(wait.patience_ms);
  return wait.then_alone
             ? tr("If your partner does nothing for {}, you carry on without them.", patience)
             : tr("If your partner does nothing for {}, your session ends and we tell you what to do next.", patience);
}

void add_wait(const Composing& to, const Wait& wait) {
  to.fact("waited", std::to_string((to.now - wait.since) / std::chrono::seconds{1}));
  to.words(times_of(wait, to.now));
  to.words(sequel_of(wait), Tone::quiet);
  if (!wait.runs_its_course()) to.button({translatable("Stop waiting")}, {Question::stop_waiting});
}

Person person_for(const Member& member, const screen::GetReady& trial) {
  const auto with = [&](const char* status, Tone tone) {
    const std::string partner = trial.members.size() == 2 ? tr("Partner") : tr("Partner {}", member.seat);
    return Person{
        .name = member.seat == trial.seat ? tr("You") : partner, .role = member.role, .status = status, .tone = tone};
  };
  if (member.left) return with(tr("Has left"), Tone::quiet);
  if (!member.connected) return with(tr("Not connected"), Tone::warning);
  return member.ready ? with(tr("Ready"), Tone::good) : with(tr("Not ready yet"), Tone::quiet);
}

}  // namespace

void compose_wait(const Composing& to) {
  if (const std::optional<Wait>& wait = to.model.screen.wait) add_wait(to, *wait);
}

void compose_wait_for_done(const Composing& to, const screen::Work& work) {
  std::optional<Wait> wait = to.model.screen.wait;
  if (!work.done || !wait || work.paused) return;
  if (wait->awaited == Awaited::absent_partner) {  // Until the trial pauses, it is only a brief drop.
    wait->awaited = Awaited::busy_partner;
    wait->until.reset();
  }
  to.announce(std::ranges::count(work.partners, false, &Member::done) > 1
                  ? tr("You are done. Waiting for your partners to finish. To change anything, press Keep working.")
                  : tr("You are done. Waiting for your partner to finish. To change anything, press Keep working."),
              Tone::good);
  add_wait(to, *wait);
}

void compose_lobby(const Composing& to, const screen::Lobby& lobby) {
  to.form.centred = true;
  if (!lobby.passed_over) {
    to.heading(lobby.missing > 1 ? tr("Waiting for {} more people", lobby.missing) : tr("Waiting for a partner"));
    to.words(tr("Please keep this window open. You can use others meanwhile: a sound and this one's title will call "
                "you back."),
             Tone::quiet);
    compose_wait(to);
    return;
  }
  to.heading(tr("You missed a call"));
  to.words(
      tr("We asked whether you were still there, and heard nothing. You will not be put in a team until you say that "
         "you are back."));
  if (const std::optional<Wait>& wait = to.model.screen.wait; wait && wait->until)
    to.words(tr("Otherwise your session ends in {}.", countdown_text(*wait->until - to.now)), Tone::quiet);
  to.button({.id = translatable("I am back"), .weight = Weight::onward}, {intent::StillHere{}});
}

void compose_get_ready(const Composing& to, const screen::GetReady& trial) {
  to.form.centred = true;
  to.heading(trial.title);
  const bool in_company = std::ranges::count(trial.members, false, &Member::left) > 1;
  const char* company = trial.alone ? tr("You will work on your own.") : tr("You will work as a team.");
  to.words(tr("Task {} of {}.", trial.position, trial.trial_count) + (in_company ? std::string{" "} + company : ""),
           Tone::quiet);
  const std::string start =
      in_company ? tr("The clock starts when everyone is ready.") : tr("The clock starts when you are ready.");
  to.words(start + (trial.limit_ms ? " " + tr("You have up to {}.", length_in_words(*trial.limit_ms)) : ""),
           Tone::quiet);
  if (!trial.about_partner.empty()) to.words(trial.about_partner);
  to.fact("partner", trial.about_partner);

  Roster roster;
  for (const Member& member : trial.members) roster.people.push_back(person_for(member, trial));
  if (roster.people.size() > 1) to.add(std::move(roster));
  if (!trial.members.at(trial.seat - 1).ready) {
    to.button({.id = translatable("I am ready"), .weight = Weight::onward}, {intent::Continue{}});
    return;
  }
  to.announce(tr("Waiting for the rest of your team"), Tone::accent);
  compose_wait(to);
}

void compose_break(const Composing& to, const screen::Break& rest) {
  to.form.centred = rest.text.empty();
  rest.text.empty() ? to.heading(tr("Time for a break")) : to.prose(rest.text);
  if (const std::optional<Wait>& wait = to.model.screen.wait; wait && wait->until)
    to.words(tr("The study goes on by itself in {}.", countdown_text(*wait->until - to.now)), Tone::accent);
  to.words(tr("Please keep this window open. A sound and its title will call you back."), Tone::quiet);
}

void compose_moderated(const Composing& to, const screen::Moderated& step) {
  to.prose(step.text);
  if (!step.url.empty()) {
    to.button({.id = translatable("Join the call"), .weight = Weight::onward}, {errand::OpenTab{step.url}});
    to.words(step.url, Tone::quiet);
  }
  to.words(tr("Keep this window open. The researcher will move you on."), Tone::accent);
  compose_wait(to);
}

}  // namespace tandem::form
