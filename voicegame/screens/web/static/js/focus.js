// A button goes away once its move is made. Somebody at the keyboard must not be left nowhere.

let byKeyboard = false;
let focused = null;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener("focusin", (event) => (focused = event.target));

export const isShown = (node) => node.getClientRects().length > 0 && getComputedStyle(node).visibility !== "hidden";
export const isFocusLost = () => byKeyboard && focused !== null && !isShown(focused);
