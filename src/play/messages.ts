import { defineMessages } from "../text/messages.ts";

/** What the page says beside every kind of puzzle. */
export const MESSAGES = defineMessages("page", {
  title: { en: "Puzzles" },
  needsScript: { en: "These puzzles need JavaScript. It runs on your device and sends nothing." },
  howToPlay: { en: "How to play" },
  darkTheme: { en: "Dark theme" },
  export: { en: "Export answers" },
  close: { en: "Close" },
  rules: { en: "Rules" },
  controls: { en: "Controls" },
  zoom: { en: "Zoom" },
  zoomIn: { en: "Zoom in" },
  zoomOut: { en: "Zoom out" },
  go: { en: "{direction, select, up {up} right {right} down {down} other {left}}" },
  undo: { en: "Undo" },
  redo: { en: "Redo" },
  restart: { en: "Restart" },
  hint: { en: "Hint" },
  board: { en: "{name} board, {facts}" },
  solved: { en: "Solved!" },
  unsaved: { en: "This browser is not saving your progress. Export it before you leave." },

  previous: { en: "Previous puzzle" },
  next: { en: "Next puzzle" },
  allPuzzles: { en: "All puzzles" },
  placeInSet: { en: "{number} of {count}" },
  solvedInSet: { en: "{solved} of {count} solved" },
  progress: { en: "{progress, select, solved {\u2713 Solved} started {Started} other {New}}" },

  thinking: { en: "Thinking" },
  keepPlaying: { en: "You can keep playing; a move stops the search." },
  stop: { en: "Stop" },
  searchFailed: { en: "The search did not finish" },
  noWorker: { en: "This browser does not let the page search in the background." },

  everyPuzzle: { en: "Every puzzle" },
  helpUndo: { en: "Undo, redo" },
  helpHint: { en: "Hint; again for more" },
  helpMove: { en: "Previous puzzle, next puzzle" },
  helpZoom: { en: "Zoom a large board" },
  helpExport: { en: "Export your answers" },
});
