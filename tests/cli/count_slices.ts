// Preloaded into gridpress, to tell on exit how many slices each of its workers answered.

const answered = [];

globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    const number = answered.push(0) - 1;
    this.addEventListener("message", () => answered[number]++);
  }
};

addEventListener("unload", () => console.error(`slices: ${JSON.stringify(answered)}`));
