// The parts that the start screen is built of. Their text follows the language, through `data-label`.

import { element, say } from "./text.js";

export const worded = (tag, key, attributes = {}) => element(tag, { ...attributes, "data-label": key }, say(key));

// `title` is a label's key or an element. `hint` is the key of a smaller second line.
export function option(name, value, title, { hint, type = "radio" } = {}) {
  const text = element("span", {}, typeof title === "string" ? worded("span", title) : title, hint && worded("small", hint));
  return element("label", { class: "choice" }, element("input", { type, name, value }), text);
}

export const flag = (name, title) => option(name, "on", title, { type: "checkbox" });

export function group(id, title, ...options) {
  return element(
    "div",
    { id: `${id}-field`, class: "group", role: "group", "aria-labelledby": `${id}-name` },
    worded("h3", title, { id: `${id}-name` }),
    element("div", { class: "buttons" }, ...options),
  );
}

export function line(name, title, attributes = {}) {
  const input = element("input", { name, autocomplete: "off", maxlength: 40, ...attributes });
  return element("label", { class: attributes.type ? "amount" : "line" }, worded("span", title), input);
}

export const fold = (id, title, ...content) => element("details", { id: `${id}-fold` }, worded("summary", title), ...content);

export const inputs = (form, name) => [...form.querySelectorAll(`[name="${name}"]`)];
export const chosen = (form, name) => inputs(form, name).filter((input) => input.checked).map((input) => input.value);

export function check(form, name, values) {
  for (const input of inputs(form, name)) input.checked = values.map(String).includes(input.value);
}

// What is not offered can't stay chosen.
export function offerOnly(form, name, isOffered) {
  for (const input of inputs(form, name)) {
    input.parentNode.hidden = !isOffered(input.value);
    if (input.parentNode.hidden) input.checked = false;
  }
}
