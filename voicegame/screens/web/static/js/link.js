// The connection to the game: state comes in as server-sent events, and taps go out as requests.

import { keep, kept } from "./storage.js";
import { all, element, say, setLabels } from "./text.js";

export { keep, kept };

const RETRY_MS = 1000;
const SILENCE_MS = 25000; // two missed heartbeats
const WARNING_MS = 5000;

export let state = null;
let events, timer, warning, render;
const requests = new Set();
const trouble = element("div", { id: "trouble", role: "alert" });

if (!kept("device")) keep("device", crypto.getRandomValues(new Uint32Array(2)).join("-"));

// Only the spymaster's page shows a token, so the table's page never gets a key, even on that same phone.
let token = () => "";
export const credentials = () => ({ code: kept("code"), token: token() });

export function follow(show, spymastersToken = token) {
  render = show;
  token = spymastersToken;
  document.body.append(trouble);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("click", stayAwake); // Safari grants it only after a tap
  connect();
}

// A browser has six connections for all its tabs together, so a hidden tab gives its own up.
export function connect() {
  clearTimeout(timer);
  if (events) events.close();
  if (document.hidden && state) return;
  let full = false;
  events = new EventSource(`/live?${new URLSearchParams(credentials())}`);
  events.onerror = () => {
    events.close();
    lose(full);
  };
  events.onmessage = (event) => {
    after(SILENCE_MS, lose);
    const message = JSON.parse(event.data);
    full = message.full;
    if (message.labels) setLabels(message.language, message.labels);
    if (message.state) receive(message.state);
  };
  after(WARNING_MS, lose);
  stayAwake();
}

function after(delay, then) {
  clearTimeout(timer);
  timer = setTimeout(then, delay);
}

function lose(full) {
  for (const waiting of requests) waiting.abort(); // on a dead network they would wait for minutes
  after(full ? WARNING_MS : RETRY_MS, connect);
  document.body.classList.add("offline");
  warn(say(full ? "full" : "offline"));
}

// Browsers offer this to HTTPS and localhost only, and may refuse it on a low battery.
let awake = false;
async function stayAwake() {
  if (awake || !navigator.wakeLock) return;
  awake = true;
  try {
    (await navigator.wakeLock.request("screen")).onrelease = () => (awake = false);
  } catch {
    awake = false;
  }
}

function receive(next) {
  if (document.body.classList.contains("offline")) warn("");
  document.body.classList.remove("offline");
  document.body.classList.add("ready");
  state = next;
  render(state);
  dispatchEvent(new Event("state"));
}

// An open dialog hides all else from a screen reader, so the warning moves into it.
export function warn(text) {
  const home = (text && all("dialog[open]").pop()) || document.body;
  if (trouble.parentNode !== home) home.append(trouble);
  if (trouble.textContent !== text) trouble.textContent = text;
  clearTimeout(warning);
  if (text) warning = setTimeout(warn, WARNING_MS + RETRY_MS, "");
}

// The body is a Blob, or else goes as JSON. Resolves to the response, or to null if the game can't be reached.
export async function request(path, body = {}, control = new AbortController()) {
  const { code, token } = credentials();
  const sent = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  const headers = { "x-code": encodeURIComponent(code), "x-token": token, "x-device": kept("device") };
  requests.add(control);
  const response = await fetch(path, { method: "POST", headers, body: sent, signal: control.signal }).catch(() => null);
  requests.delete(control);
  return response;
}

// Resolves to the response, or warns and resolves to null.
export async function post(path, body) {
  const earlier = warning;
  const response = await request(path, body);
  if (response && response.ok) {
    if (warning === earlier) warn("");
    return response;
  }
  warn(await refusal(response));
  return null;
}

export const refusal = (response) => (response ? response.text() : say("offline"));

export function tap(act, fields = {}) {
  return post("/tap", { act, seen: state.version, ...fields });
}

// Hands over what follows the # of a scanned link, and takes it out of the address bar and the history.
export function onFragment(use) {
  const take = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    history.replaceState(null, "", location.pathname);
    use(fragment);
  };
  addEventListener("hashchange", take);
  take();
}
