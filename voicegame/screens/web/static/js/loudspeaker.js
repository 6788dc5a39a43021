// This page as the game's loudspeaker. It tells the game when each clip will sound, so that the game doesn't obey it.

import { refusal, request, state, warn } from "./link.js";
import { element } from "./text.js";

const LEAD_S = 0.08; // the game has heard of a clip before it sounds
const RETRY_MS = 1000;

const box = element("input", { type: "checkbox", id: "loudspeaker", autocomplete: "off" });
const sounding = new Set();
let context, serving, waiting;
let queuedUntil = 0;

// Shows a switch in `node` while the game has a voice.
export function mountLoudspeaker(node) {
  const label = element("label", { class: "choice" }, box, element("span", { "data-label": "phone.loudspeaker" }));
  node.append(label);
  addEventListener("state", () => (label.hidden = !state.speaks));
}

box.onchange = () => (box.checked ? serve() : leave());

async function serve() {
  const page = (serving = String(Math.random()));
  context = context || new AudioContext();
  await context.resume();
  context.onstatechange = () => context.state === "running" || leave(); // a call, or a locked screen
  let asking = { first: true };
  while (serving === page) {
    const response = await request("/loudspeaker", { page, ...asking }, (waiting = new AbortController()));
    if (serving !== page) return;
    if (response && !response.ok && (asking.first || response.status === 409)) {
      leave();
      return warn(await refusal(response));
    }
    asking = await take(response).catch(retry);
  }
}

// Resolves to what the next request tells the game.
async function take(response) {
  if (!response || !response.ok) return retry();
  if (response.status === 205) silence();
  if (response.status !== 200) return {};
  const clip = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(await response.arrayBuffer()) });
  const start = Math.max(queuedUntil, context.currentTime + LEAD_S);
  clip.connect(context.destination);
  clip.onended = () => sounding.delete(clip);
  clip.start(start);
  sounding.add(clip);
  queuedUntil = start + clip.buffer.duration;
  return { starts_in: start - context.currentTime + (context.outputLatency || 0) };
}

// The game has gone back to its own speaker by then, or has been restarted.
const retry = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS, { first: true }));

function silence() {
  for (const clip of sounding) clip.stop();
  queuedUntil = 0;
}

function leave() {
  box.checked = false;
  serving = null;
  if (waiting) waiting.abort();
  silence();
}
