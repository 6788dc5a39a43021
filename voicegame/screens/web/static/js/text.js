// Labels from the phrase file, and elements made of text. Nothing here or elsewhere parses a string as HTML.

let labels = {};

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function setLabels(language, given) {
  labels = given;
  document.documentElement.lang = language;
  document.title = `${say(document.body.dataset.title)} · voicegame`;
  for (const node of all("[data-label]")) node.textContent = say(node.dataset.label);
  for (const node of all("[data-name]")) node.setAttribute("aria-label", say(node.dataset.name));
}

export function say(key, fields = {}) {
  return (labels[key] || "").replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

// Names are worded for the middle of a sentence.
export const titled = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());

// An attribute that starts with "on" is a listener. Null attributes and children are left out.
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child != null));
  return node;
}

export function fill(node, ...children) {
  node.textContent = "";
  node.append(...children.flat().filter((child) => child != null));
}

export const unseen = (text) => element("span", { class: "unseen" }, text);

// Rebuilds the children only when the facts changed, so that focus and a screen reader keep their place.
const drawn = new WeakMap();
export function draw(node, facts, build) {
  const now = JSON.stringify([document.documentElement.lang, facts]);
  if (drawn.get(node) === now) return false;
  drawn.set(node, now);
  fill(node, build());
  return true;
}

export function write(node, text) {
  draw(node, text, () => text);
}

// A new child makes a live region speak, also when the same reply comes twice.
export function caption(node, state) {
  return draw(node, [state.replies, state.say], () => element("span", {}, state.say));
}

export function clueText(clue) {
  return `${clue.word} ${clue.number === "unlimited" ? say("unlimited") : clue.number}`;
}

export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const ticking = new WeakMap();
export function countDown(node, seconds, running, show) {
  clearInterval(ticking.get(node));
  if (seconds == null) return;
  const ends = Date.now() + seconds * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    show(clock(left), left);
  };
  tick();
  if (running) ticking.set(node, setInterval(tick, 250));
}
