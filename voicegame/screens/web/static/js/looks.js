// The theme and large print, which each device chooses for itself.

import { keep, kept } from "./link.js";
import { $, all, element } from "./text.js";

const root = document.documentElement;

function apply() {
  root.dataset.theme = kept("theme") || (matchMedia("(prefers-contrast: more)").matches ? "contrast" : "dark");
  root.classList.toggle("large", kept("print") === "large");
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
