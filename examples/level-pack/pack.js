// A pack of levels, in which each win opens the next.
const PROGRESS = "harbour-lights-won";
const board = document.querySelector("gridpress-puzzle");
const levels = await (await fetch("levels.json")).json();
let won = Number(localStorage.getItem(PROGRESS));
let playing = Math.min(won, levels.length - 1);

const buttons = levels.map((_, index) => {
  const button = document.createElement("button");
  button.textContent = index + 1;
  button.onclick = () => play(index);
  return button;
});

function showLevels() {
  buttons.forEach((button, index) => {
    button.disabled = index > won;
    button.classList.toggle("won", index < won);
    button.ariaCurrent = String(index === playing);
  });
}

function play(index) {
  playing = index;
  board.puzzle = levels[index];
  showLevels();
}

board.addEventListener("gridpress-win", () => {
  won = Math.max(won, playing + 1);
  localStorage.setItem(PROGRESS, won);
  showLevels();
});

document.querySelector("nav").append(...buttons);
play(playing);
