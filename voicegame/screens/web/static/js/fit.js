// Shrinks text until it fits its box, since no word may be clipped.

// Below this size, or this share of its full size, a word is better set narrower, and then broken across lines.
const SMALLEST_PX = 12;
const SMALLEST_SHARE = 0.45;
const TINIEST_PX = 5; // for what no box could hold legibly, such as 40 letters on a phone's card
const REMEDIES = ["narrow", "broken"];
const STEP = 0.94;

const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

// All boxes take each step together, so that the browser lays the page out once a step.
export function fit(boxes) {
  for (const box of boxes) {
    box.style.fontSize = "";
    box.classList.remove(...REMEDIES);
  }
  let tight = boxes.filter(overflows).map((box) => {
    const size = parseFloat(getComputedStyle(box).fontSize);
    return { box, size, smallest: Math.max(SMALLEST_PX, size * SMALLEST_SHARE), remedies: [...REMEDIES] };
  });
  while (tight.length) {
    for (const each of tight) {
      const floor = each.remedies.length ? each.smallest : each.size > SMALLEST_PX ? SMALLEST_PX : TINIEST_PX;
      if (each.size <= floor) each.box.classList.add(each.remedies.shift());
      else each.box.style.fontSize = `${(each.size = Math.max(floor, each.size * STEP))}px`;
    }
    tight = tight.filter(({ box, size }) => size > TINIEST_PX && overflows(box));
  }
}

// A long reply is shown a few whole lines at a time, at about the pace of speech.
const MS_A_LETTER = 65;
let turning;
export function pageThrough(box) {
  clearInterval(turning);
  box.scrollTop = 0;
  const height = box.getBoundingClientRect().height;
  const turn = () => (box.scrollTop = box.scrollTop + height + 2 < box.scrollHeight ? box.scrollTop + height : 0);
  if (overflows(box)) turning = setInterval(turn, (box.textContent.length * MS_A_LETTER * height) / box.scrollHeight);
}

// Calls back whenever the node's size, the font or the looks change.
export function onLayout(node, refit) {
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(node);
  document.fonts.addEventListener("loadingdone", refit);
  addEventListener("looks", refit);
}
