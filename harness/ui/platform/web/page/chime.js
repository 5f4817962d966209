// The sound of a partner's message, or of a call to come back: two rising notes that die away, as in desktop/chime.cpp.

const noteSeconds = 0.15;
const decaySeconds = 0.03;
const loudness = 0.2;

let audio;

/** A browser allows sound only if it was set up during a click or a key press. */
export function prepareChime() {
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), true);
  }
}

export function playChime() {
  if (audio?.state !== 'running') return;
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: loudness });
    volume.gain.setTargetAtTime(0, start, decaySeconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + noteSeconds);
  }
}
