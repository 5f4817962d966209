#include "bench/server/generator/crowd.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <charconv>
#include <cmath>

namespace tandem::bench {
namespace {

constexpr std::size_t text_length = 58;

/// Mulberry32 (Tommy Ettinger, public domain), so that every server gets the same edits at the same times. In [0, 1).
double draw(std::uint32_t& state) {
  std::uint32_t mixed = state += 0x6D2B79F5;
  mixed = (mixed ^ (mixed >> 15U)) * (mixed | 1U);
  mixed ^= mixed + ((mixed ^ (mixed >> 7U)) * (mixed | 61U));
  return std::ldexp(mixed ^ (mixed >> 14U), -32);
}

double milliseconds_since(Moment moment) { return std::chrono::duration<double, std::milli>{now() - moment}.count(); }

}  // namespace

Crowd::Crowd(Network& network, const Workload& workload)
    : network_{network}, workload_{workload}, run_{fmt::format("{}:", getpid())}, people_(2 * workload.pairs) {
  const Moment start = now();
  for (std::size_t pair = 0; pair < workload.pairs; ++pair) {
    const double share = static_cast<double>(pair) / static_cast<double>(workload.pairs);
    network.at(start + (workload.ramp * share), [this, pair] { arrive(2 * pair); });
  }
}

void Crowd::arrive(std::size_t person) {
  people_[person].random = static_cast<std::uint32_t>(person + 1);
  const auto opened = [this, person](Network::Send send) {
    const auto joined = [this, person] {
      ++tally_.joined;
      plan_edit(person, now());
    };
    people_[person].speaker = (workload_.tandem ? tandem_speaker : plain_speaker)(
        {.person = person,
         .nodes = workload_.nodes,
         .send = std::move(send),
         .joined = joined,
         .acknowledged = [this] { ++tally_.acknowledged; },
         .saw = [this, person](std::string_view text) { saw(person, text); }});
    if (person % 2 == 0) arrive(person + 1);
  };
  network_.connect(workload_.tandem ? "/ws" : fmt::format("/{}", person), opened,
                   [this, person](std::string_view frame) { people_[person].speaker->hear(frame); });
}

void Crowd::plan_edit(std::size_t person, Moment last_due) {
  const Moment due = last_due + Seconds{-std::log(1 - draw(people_[person].random)) / workload_.rate};
  network_.at(due, [this, person, due] {
    if (!stopped_) edit(person, due);
  });
}

void Crowd::edit(std::size_t person, Moment due) {
  Person& one = people_[person];
  const auto below = [&](std::size_t count) {
    return static_cast<std::size_t>(draw(one.random) * static_cast<double>(count));
  };
  Edit next{.number = one.sent.size() + 1, .node = below(workload_.nodes), .field = below(edited_fields)};
  next.text = fmt::format("{}{}:{}:", run_, person, next.number);
  next.text.resize(text_length, 'x');
  next.reshapes = workload_.reshaping;
  if (one.sent.emplace_back(now()) >= window_) tally_.lateness.push_back(milliseconds_since(due));
  ++tally_.sent;
  one.speaker->say(next);
  plan_edit(person, due);
}

void Crowd::saw(std::size_t person, std::string_view text) {
  if (!text.starts_with(run_)) return;
  std::size_t author = 0;
  std::size_t number = 0;
  const char* end = text.data() + text.size();
  std::from_chars(std::from_chars(text.data() + run_.size(), end, author).ptr + 1, end, number);
  if (author == person) return;  // Their own edit, now pulled into the partner's tree.
  ++tally_.delivered;
  const Moment sent = people_.at(author).sent.at(number - 1);
  if (sent >= window_) tally_.latencies.push_back(milliseconds_since(sent));
}

}  // namespace tandem::bench
