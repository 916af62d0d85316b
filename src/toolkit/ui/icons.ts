/** Outlines on a 24 by 24 square, to be stroked in the colour of the text. */
export const OUTLINES = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M6 5l7 7-7 7M18 5v14",
  up: "M12 19V5M6 11l6-6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  "up-right": "M8.5 18l7-12M7.3 8.2l8.2-2.2 2.2 8.2",
  "up-left": "M15.5 18l-7-12M16.7 8.2L8.5 6l-2.2 8.2",
  "down-left": "M15.5 6l-7 12M16.7 15.8L8.5 18l-2.2-8.2",
  "down-right": "M8.5 6l7 12M7.3 15.8l8.2 2.2 2.2-8.2",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H10",
  redo: "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 000 11H14",
  restart: "M4 4v5h5M4.6 9A8 8 0 114 13",
  turn: "M20 4v5h-5M19.4 9A8 8 0 1020 13",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  hint: "M9.5 21h5M9 17.5h6V16c0-2 3-3 3-7A6 6 0 006 9c0 4 3 5 3 7z",
  mistakes: "M12 3.5L21.5 20h-19zM12 10v4M12 17v.1",
  play: "M7 4.5v15L19 12z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.1",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.5-2.8M21 7h-5l-2.5 2.8M18 4l3 3-3 3M18 14l3 3-3 3",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  set: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  find: "M12 6a6 6 0 100 12 6 6 0 000-12M12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  phone: "M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2M11 17.5h2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
} as const;

export type IconName = keyof typeof OUTLINES;

/** An icon as inline SVG. Its button carries the words. */
export function icon(name: IconName): string {
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${
    OUTLINES[name]
  }"/></svg>`;
}
