/// <reference lib="dom" />

// What the controls take from the board, in CSS pixels: below it, or beside it.
const BELOW = 290;
const BESIDE = 350;
const BUTTON = 44;

/** Tells the styles how large a game's box is, and which layout gives it the larger board. */
export function layOutGame(game: HTMLElement, box: HTMLElement): void {
  const { clientWidth: width, clientHeight: height } = box;
  const isWide = width >= 560 &&
    Math.min(width - BESIDE, height) >= Math.min(width, height - BELOW);
  game.classList.toggle("tall", !isWide);
  game.classList.toggle("wide", isWide);
  game.classList.toggle("roomy", isWide && width >= 840 && height >= 540);
  game.style.setProperty("--width", `${width}px`);
  game.style.setProperty("--height", `${height}px`);
  // Where a second row of buttons would shrink the board, those that it can do without give way.
  const steering = game.querySelector(".steering")!;
  steering.classList.remove("crowded");
  const isLow = height < (isWide ? 320 : Math.min(width + BELOW, 580));
  steering.classList.toggle("crowded", isLow && steering.clientHeight > 1.5 * BUTTON);
}
