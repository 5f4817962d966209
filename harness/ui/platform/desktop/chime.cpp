#include "harness/ui/platform/desktop/chime.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <memory>
#include <numbers>
#include <thread>
#include <vector>

namespace tandem::ui {
namespace {

using namespace std::chrono_literals;

constexpr int samples_a_second = 44'100;

/// Two rising notes that die away, as in web/chime.js.
std::vector<std::int16_t> samples() {
  constexpr double note_s = 0.15;
  constexpr double decay_s = 0.03;
  constexpr double loudness = 0.2 * INT16_MAX;
  std::vector<std::int16_t> sound;
  for (const double hertz : {660, 880}) {
    for (int sample = 0; sample < note_s * samples_a_second; ++sample) {
      const double time_s = static_cast<double>(sample) / samples_a_second;
      const double wave = std::sin(2 * std::numbers::pi * hertz * time_s);
      sound.push_back(static_cast<std::int16_t>(loudness * std::exp(-time_s / decay_s) * wave));
    }
  }
  return sound;
}

/// The device is open only meanwhile, because an open one keeps a thread busy mixing silence.
void play_to_the_end() {
  const std::unique_ptr<ALCdevice, ALCboolean (*)(ALCdevice*)> device{alcOpenDevice(nullptr), alcCloseDevice};
  if (!device) return;
  const std::unique_ptr<ALCcontext, void (*)(ALCcontext*)> context{alcCreateContext(device.get(), nullptr),
                                                                   alcDestroyContext};
  if (!context) return;
  alcMakeContextCurrent(context.get());
  const auto sound = samples();
  ALuint buffer = 0;
  ALuint source = 0;
  alGenBuffers(1, &buffer);
  alBufferData(buffer, AL_FORMAT_MONO16, sound.data(), static_cast<ALsizei>(sound.size() * sizeof(std::int16_t)),
               samples_a_second);
  alGenSources(1, &source);
  alSourceQueueBuffers(source, 1, &buffer);
  alSourcePlay(source);
  std::this_thread::sleep_for(500ms);
  alDeleteSources(1, &source);
  alDeleteBuffers(1, &buffer);
  alcMakeContextCurrent(nullptr);
}

}  // namespace

void Chime::play() {
  if (!playing_.valid() || playing_.wait_for(0s) == std::future_status::ready)
    playing_ = std::async(std::launch::async, play_to_the_end);
}

}  // namespace tandem::ui
