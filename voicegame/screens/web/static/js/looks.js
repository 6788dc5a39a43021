// The theme and large print, which each device chooses for itself.

import { keep, kept } from "./link.js";
import { $, all, element } from "./text.js";

const root = document.documentElement;

// Less room than any real screen has, or a small window of very large pixels under a mouse: the browser is zoomed in.
const zoomed = matchMedia("(max-height: 299px), (max-width: 700px) and (min-resolution: 2.5dppx) and (pointer: fine)");
const upright = matchMedia("(max-width: 600px) and (orientation: portrait)");

function apply() {
  root.dataset.theme = kept("theme") || (matchMedia("(prefers-contrast: more)").matches ? "contrast" : "dark");
  root.classList.toggle("large", kept("print") === "large");
  root.classList.toggle("wrapped", zoomed.matches || (upright.matches && kept("print") === "large"));
  dispatchEvent(new Event("looks"));
}

function choice(type, name, label, checked, value) {
  const onchange = (event) => {
    keep(name, event.target.checked ? value : "");
    apply();
  };
  const input = element("input", { type, name, checked: checked ? "" : null, onchange });
  return element("label", { class: "choice" }, input, element("span", { "data-label": label }));
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else root.requestFullscreen();
  for (const dialog of all("dialog[open]")) dialog.close();
}

apply();
for (const query of [zoomed, upright]) query.addListener(apply);
$("#looks").append(
  element($("#menu") ? "h3" : "h2", { id: "looks-title", "data-label": "looks" }),
  element(
    "div",
    { class: "buttons", role: "group", "aria-labelledby": "looks-title" },
    ["dark", "light", "contrast"].map((theme) =>
      choice("radio", "theme", `theme_${theme}`, root.dataset.theme === theme, theme),
    ),
    choice("checkbox", "print", "large_print", root.classList.contains("large"), "large"),
    document.fullscreenEnabled ? element("button", { "data-label": "full_screen", onclick: toggleFullScreen }) : null,
  ),
);
