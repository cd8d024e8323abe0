/** Small sounds, made on the spot. */
import { current } from "./store.js";

/** Each is a list of notes: pitch in hertz, start and length in seconds. */
const SOUNDS = {
  chip: [
    [2100, 0, 0.03],
    [2700, 0.04, 0.03],
  ],
  card: [[190, 0, 0.06]],
  win: [
    [523, 0, 0.2],
    [659, 0.1, 0.2],
    [784, 0.2, 0.35],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!current().settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, start, length] of SOUNDS[name]) {
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency, type: "triangle" }),
      new GainNode(audio),
    ];
    const at = audio.currentTime + start;
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
