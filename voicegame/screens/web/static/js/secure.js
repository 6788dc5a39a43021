// A browser gives its microphone to HTTPS pages only. This explains the warning on the way there.

import { state } from "./link.js";
import { carrying } from "./storage.js";
import { element, fill, say } from "./text.js";

const dialog = element("dialog", { id: "secure", "aria-labelledby": "secure-title" });
document.body.append(dialog);

export function explainHttps() {
  const href = `https://${location.hostname}:${state.secure_port}${location.pathname}${carrying()}`;
  const steps = [
    element("p", {}, say("phone.https_why")),
    element("h3", {}, say("phone.https_ios")),
    element("p", {}, say("phone.https_ios_steps")),
    element("h3", {}, say("phone.https_android")),
    element("p", {}, say("phone.https_android_steps", { address: location.hostname })),
    element("p", {}, say("phone.https_then")),
  ];
  fill(
    dialog,
    element("h2", { id: "secure-title", tabindex: -1, autofocus: "" }, say("phone.https_title")),
    state.secure_port ? steps : element("p", {}, say("phone.https_missing")),
    element(
      "div",
      { class: "buttons answers" },
      element("button", { onclick: () => dialog.close() }, say("cancel")),
      state.secure_port ? element("a", { class: "button main", href }, say("phone.https_go")) : null,
    ),
  );
  dialog.showModal();
}
