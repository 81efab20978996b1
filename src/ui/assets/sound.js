// Synthesised sound, which is off until a `[data-sound]` button is pressed. It only ever echoes what a screen shows.

import { stored } from "./storage.js";

/**
 * One part of a sound: a wave or filtered noise whose pitch glides, and which dies away.
 * @typedef {{wave: OscillatorType | "noise", from: number, to?: number, seconds: number, gain: number, after?: number}} Voice
 */

/** @type {Record<string, Voice[]>} */
const SOUNDS = {
  chime: [
    { wave: "sine", from: 784, seconds: 0.5, gain: 0.35 },
    { wave: "sine", from: 1175, seconds: 0.8, gain: 0.3, after: 0.14 },
  ],
  shot: [
    { wave: "sawtooth", from: 1500, to: 180, seconds: 0.28, gain: 0.14 },
    { wave: "sine", from: 2200, to: 400, seconds: 0.2, gain: 0.12 },
  ],
  launch: [{ wave: "noise", from: 300, to: 2600, seconds: 0.8, gain: 0.4 }],
  sand: [{ wave: "noise", from: 7000, to: 2500, seconds: 0.5, gain: 0.16 }],
  defence: [0, 0.07, 0.14, 0.21].map((after) => ({ wave: "square", from: 1300, to: 800, seconds: 0.05, gain: 0.08, after })),
  lock: [0, 0.13].map((after) => ({ wave: "sine", from: 1560, seconds: 0.1, gain: 0.16, after })),
  alarm: [0, 0.3].map((after) => ({ wave: "square", from: 520, to: 350, seconds: 0.3, gain: 0.09, after })),
  hit: [
    { wave: "noise", from: 1600, to: 140, seconds: 0.45, gain: 0.6, after: 0.12 },
    { wave: "sine", from: 150, to: 45, seconds: 0.35, gain: 0.6, after: 0.12 },
  ],
  wreck: [
    { wave: "noise", from: 2400, to: 60, seconds: 1.7, gain: 0.8 },
    { wave: "sine", from: 110, to: 28, seconds: 1.3, gain: 0.8 },
  ],
  jump: [
    { wave: "triangle", from: 70, to: 1900, seconds: 1.1, gain: 0.35 },
    { wave: "noise", from: 5000, to: 200, seconds: 0.7, gain: 0.3, after: 0.8 },
  ],
};

/** The plot's cues, each with its sounds. @type {Record<string, string[]>} */
const CUES = {
  hit: ["shot", "hit"],
  miss: ["shot"],
  shield: ["shot", "sand"],
  launch: ["launch"],
  strike: ["hit"],
  overshoot: ["launch"],
  sand: ["sand"],
  intercept: ["defence"],
  lock: ["lock"],
  critical: ["alarm"],
  board: ["alarm"],
  wreck: ["wreck"],
  jump: ["jump"],
};

/** A fleet's volley is heard as a few shots, and not as all of them at once. */
const LEAST_GAP_SECONDS = 0.09;
const SILENCE = 0.001;
/** Each kind of screen has its own switch, so that the display and the referee's page on one laptop do not echo. */
const KEY = `sound ${document.body.classList[0]}`;

let isOn = stored("localStorage", KEY) === "on";
/** @type {{audio: AudioContext, out: AudioNode, noise: AudioBuffer} | undefined} */
let speaker;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** A browser lets sound begin only from a tap or a key. */
function wake() {
  if (!isOn || !window.AudioContext) return;
  if (!speaker) {
    const audio = new AudioContext();
    const out = audio.createDynamicsCompressor();
    out.connect(audio.destination);
    const noise = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).forEach((_, place, samples) => (samples[place] = 2 * Math.random() - 1));
    speaker = { audio, out, noise };
  }
  speaker.audio.resume().catch(() => {});
}

/**
 * @param {NonNullable<typeof speaker>} speaker
 * @param {Voice} voice
 */
function sound({ audio, out, noise }, { wave, from, to = from, seconds, gain, after = 0 }) {
  const [start, end] = [audio.currentTime + after, audio.currentTime + after + seconds];
  const source = wave === "noise" ? new AudioBufferSourceNode(audio, { buffer: noise }) : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : /** @type {BiquadFilterNode} */ (source.connect(audio.createBiquadFilter()));
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const volume = audio.createGain();
  volume.gain.setValueAtTime(SILENCE, start).linearRampToValueAtTime(gain, start + 0.015).exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(volume).connect(out);
  source.start(start);
  source.stop(end);
}

/** @param {string} name */
function play(name) {
  const now = performance.now() / 1000;
  // What was played to a speaker that is still asleep would all sound when it woke.
  if (!isOn || !speaker || (speaker.audio.state !== "running" && name !== "chime")) return;
  if (now - (lastPlayed.get(name) ?? -Infinity) < LEAST_GAP_SECONDS) return;
  lastPlayed.set(name, now);
  for (const voice of SOUNDS[name] ?? []) sound(speaker, voice);
}

export function isSoundOn() {
  return isOn;
}

/** Calls someone to their screen, if they have asked for sound. */
export function chime() {
  play("chime");
}

function showSwitches() {
  document.querySelectorAll("[data-sound]").forEach((button) => button.setAttribute("aria-pressed", String(isOn)));
}

document.addEventListener("click", ({ target }) => {
  const isSwitch = target instanceof Element && target.closest("[data-sound]");
  if (isSwitch) {
    isOn = !isOn;
    stored("localStorage", KEY, isOn ? "on" : "off");
    showSwitches();
  }
  wake();
  if (isSwitch) chime();
});
document.addEventListener("cue", (event) => event instanceof CustomEvent && CUES[event.detail.kind]?.forEach(play));
document.addEventListener("redrawn", showSwitches);
showSwitches();
wake();
