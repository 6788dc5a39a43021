// This device's microphone. It stays open between utterances, since opening it would cut off the first word, but no
// sound is kept except from `record` to `finish`.

import { wav } from "./wav.js";

const IDLE_MS = 300000;
const START_MS = 5000;
const HIGHEST_RATE = 48000; // 15 seconds then fit in an upload
// The recogniser does best on plain sound, and cancelling echo moves a phone's output to its call speaker.
const PLAIN = { audio: { echoCancellation: false, noiseSuppression: false, channelCount: 1 } };

let context, worklet, stream, source, idle;
let pieces = null;

const isOpen = () => Boolean(stream) && stream.getTracks().every((track) => track.readyState === "live");

// Call it from a tap. Throws if the user or the browser refuses.
export async function open() {
  clearTimeout(idle);
  context = context || new AudioContext();
  context.resume(); // on a touch screen this waits for the finger to lift, unless the microphone is open
  if (isOpen()) return;
  close();
  dispatchEvent(new Event("microphone"));
  stream = await navigator.mediaDevices.getUserMedia(PLAIN);
  if (!worklet) {
    await context.audioWorklet.addModule("/static/js/microphone-worklet.js");
    worklet = new AudioWorkletNode(context, "microphone");
    worklet.port.onmessage = ({ data }) => pieces && pieces.push(data);
    worklet.connect(context.destination); // it puts out silence, and Safari runs no node that leads nowhere
  }
  source = context.createMediaStreamSource(stream);
  source.connect(worklet);
  await new Promise((resolve, reject) => {
    context.resume().then(resolve);
    setTimeout(reject, START_MS, new Error("no sound runs"));
  });
}

export function close() {
  if (source) source.disconnect();
  if (stream) for (const track of stream.getTracks()) track.stop();
  stream = source = pieces = null;
}

export function record() {
  pieces = [];
}

// For those who can't see the button change. It is over before a person starts to speak.
export function beep() {
  const [tone, level] = [new OscillatorNode(context, { frequency: 1320 }), new GainNode(context, { gain: 0.1 })];
  tone.connect(level).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.06);
}

export function finish(mostSeconds) {
  const [taken, step] = [pieces || [], Math.ceil(context.sampleRate / HIGHEST_RATE)];
  const samples = new Float32Array(Math.ceil(taken.reduce((sum, piece) => sum + piece.length, 0) / step));
  let at = 0;
  for (const piece of taken) for (const sample of piece) samples[Math.floor(at++ / step)] += sample / step;
  pieces = null;
  idle = setTimeout(close, IDLE_MS);
  const rate = Math.round(context.sampleRate / step);
  return wav(samples.subarray(0, mostSeconds * rate), rate);
}
