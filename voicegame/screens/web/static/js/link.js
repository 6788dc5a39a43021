// The connection to the game: state comes in over a WebSocket, and taps go out as requests.

import { $, all, element, say, setLabels } from "./text.js";

const RETRY_MS = 1000;
const SILENCE_MS = 25000; // two missed heartbeats
const WARNING_MS = 5000;

export let state = null;
let socket, timer, warning, render;

// A browser that forbids storage still plays, until the page is closed.
const unstored = {};
export function kept(name) {
  try {
    return localStorage.getItem(name) ?? unstored[name] ?? "";
  } catch {
    return unstored[name] ?? "";
  }
}
export function keep(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    unstored[name] = value;
  }
}

// Only the spymaster's page shows its token, so the table's page never gets a key, even on that same phone.
let showsToken = false;
const pass = () => ({ code: kept("code"), token: showsToken ? kept("token") : "" });

export function follow(show, { spymaster = false } = {}) {
  render = show;
  showsToken = spymaster;
  document.body.append(element("div", { id: "trouble", role: "alert" }));
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}

export function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }
  let full = false;
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => socket.send(JSON.stringify(pass()));
  socket.onclose = () => {
    document.body.classList.add("offline");
    warn(say(full ? "full" : "offline"));
    connectIn(full ? WARNING_MS : RETRY_MS);
  };
  socket.onmessage = (event) => {
    connectIn(SILENCE_MS);
    const message = JSON.parse(event.data);
    if (message.labels) {
      setLabels(message.language, message.labels);
      full = message.full;
    }
    if (message.state) receive(message.state);
  };
  connectIn(WARNING_MS);
}

function connectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(connect, delay);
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
  const node = $("#trouble");
  const home = all("dialog[open]").pop() ?? document.body;
  if (node.parentNode !== home) home.append(node);
  if (node.textContent !== text) node.textContent = text;
  clearTimeout(warning);
  warning = setTimeout(() => (node.textContent = ""), WARNING_MS + RETRY_MS);
}

// Resolves to the response, or warns and resolves to null.
export async function post(path, body = {}) {
  const { code, token } = pass();
  try {
    const headers = { "content-type": "application/json", "x-code": encodeURIComponent(code), "x-token": token };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
    if (response.ok) return response;
    warn(response.status === 413 ? say("too_long") : await response.text());
  } catch {
    warn(say("offline"));
  }
  return null;
}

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
