// What a browser remembers. One that forbids storage still plays, until the page is closed.

function memory(storage) {
  const unstored = {};
  const kept = (name) => {
    try {
      return window[storage].getItem(name) || unstored[name] || "";
    } catch {
      return unstored[name] || "";
    }
  };
  const keep = (name, value) => {
    try {
      window[storage].setItem(name, value);
    } catch {
      unstored[name] = value;
    }
  };
  return [kept, keep];
}

export const [kept, keep] = memory("localStorage");
export const [keptInTab, keepInTab] = memory("sessionStorage");
