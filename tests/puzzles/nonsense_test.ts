// Every export, given nonsense in each argument and each option, as plain JavaScript may.
import assert from "node:assert/strict";
import * as library from "../../mod.ts";
import { ROBOTS, SUBSTATIONS, WIRES } from "../samples.ts";

const { check, convert, generate, InputError, LightEmAll, Ricochet, GamePiece, nextStep, solve } =
  library;

const NONSENSE = [null, undefined, NaN, -1, "nonsense", true, [], [null], {}, () => {}];
const FONT = Deno.readFileSync(new URL("../../fonts/DejaVuSansCondensed.ttf", import.meta.url));

const limits = { timeout: 5, memory: 50 };
const sheets = {
  paper: "a5",
  perPage: 1,
  solutions: "none",
  style: "pencil",
  title: "t",
  lang: "en",
  timeout: 5,
};
const wires = {
  size: 3,
  seed: 1,
  layout: "random",
  wrap: false,
  walls: 0,
  solved: false,
  solution: true,
};
const settled = [{ row: 0, col: 0, tile: "8" }];

/** Calls that work, by export. */
const CALLS = {
  generate: [
    [{
      ...wires,
      kind: "lightemall",
      index: 0,
      difficulty: "easy",
      shape: undefined,
      depth: undefined,
    }],
    [{ kind: "ricochet", size: 5, seed: 1, robots: 1, moves: { min: 1, max: 3 }, mustTurn: false }],
  ],
  generateSet: [[{ ...wires, count: 1, start: 0 }]],
  mend: [[WIRES, limits]],
  remake: [[generate(wires).recipe]],
  scramble: [[WIRES, { seed: 1 }]],
  solve: [WIRES, ROBOTS, SUBSTATIONS].map((
    puzzle,
  ) => [puzzle, { ...limits, explain: true, lang: "en" }]),
  check: [WIRES, ROBOTS].map((
    puzzle,
  ) => [puzzle, { answer: puzzle.solution, unique: true, optimal: true }]),
  createGame: [
    [WIRES, { type: "turn", row: 0, col: 0, by: 1 }],
    [ROBOTS, { type: "slide", robot: "red", direction: "up" }],
  ].map(([puzzle, action]) => {
    const game = library.createGame(puzzle);
    game.act(game.actions()[0]);
    const options = { ...limits, lang: "en", saved: game.save() };
    return [puzzle, options, action, { cell: 9, ink: "black", title: "t" }];
  }),
  findMistakes: [[WIRES, settled, limits]],
  nextStep: [[WIRES, settled, { ...limits, shown: WIRES.tiles, lang: "en" }]],
  parsePuzzles: [["2x2:146c"]],
  parseAnswers: [['{"moves":"U"}']],
  validatePuzzle: [[ROBOTS]],
  convert: [[[WIRES], "text", limits], [WIRES, "link", { base: "a.html" }], [{
    ...ROBOTS,
    analysis: {},
    meta: {},
  }, "json"]],
  renderSvg: [[WIRES, sheets]],
  renderPdf: [[[], FONT, { book: false, boldFont: undefined }]],
  renderPlayPage: [[[WIRES], { title: "t", timeout: 5, lang: "en" }]],
  catalogueOf: [["en"]],
  parseCatalogue: [[JSON.stringify(library.catalogueOf("en"))]],
  buildPlan: [['seed = "s"\n[[section]]\ncount = 1\nsize = 3', { files: {}, until: undefined }]],
  LightEmAll: [[2, 2, { seed: 1, tileSize: 9, layout: "fractal" }, { x: 1, y: 1 }, "up"], [
    WIRES,
    { tileSize: 9 },
    undefined,
    { x: 1, y: 1 },
    "up",
  ]],
  GamePiece: [[40, 5, "gold", true]],
  Ricochet: [[3, 3, 0, 2]],
};

const USES = {
  ...library,
  generateSet: (options) => [...library.generateSet(options)],
  createGame(puzzle, options, action, look) {
    const game = library.createGame(puzzle, options);
    game.act(action);
    game.hint();
    game.svg(look);
  },
  LightEmAll(width, height, options, point, key) {
    const game = new LightEmAll(width, height, options);
    game.onMouseClicked(point);
    game.onKeyEvent(key);
  },
  GamePiece: (...look) => new GamePiece(0, 0, true, false, false, false).tileImage(...look),
  Ricochet(rows, columns, ...place) {
    const puzzle = new Ricochet();
    puzzle.newPuzzle(rows, columns);
    for (const set of ["setRobot", "setTarget", "setBlock"]) puzzle[set](...place);
  },
};

/** The value with one part at a time, at any depth, replaced by each piece of nonsense. */
function* spoilt(value, path = "") {
  if (value?.constructor !== Object && !Array.isArray(value)) return;
  for (const key of Object.keys(value)) {
    const copy = (part) =>
      Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    for (const part of NONSENSE) yield [copy(part), `${path}.${key} = ${Deno.inspect(part)}`];
    for (const [part, what] of spoilt(value[key], `${path}.${key}`)) yield [copy(part), what];
  }
}

Deno.test("no export meets nonsense with any error but its own", async () => {
  const names = Object.keys(library).filter((name) => !name.endsWith("Error"));
  assert.deepEqual(Object.keys(CALLS).sort(), names.sort());
  const raw = [];
  for (const name of names) {
    for (const [args, what] of CALLS[name].flatMap((call) => [...spoilt(call)])) {
      try {
        await USES[name](...args);
      } catch (error) {
        if (!(error instanceof library.GridpressError)) raw.push(`${name}${what}: ${error}`);
      }
    }
  }
  assert.deepEqual(raw, []);
});

Deno.test("nonsense that could pass for something else is refused", () => {
  for (
    const [call, message] of [
      [() => check(WIRES, { answer: null }), /Cannot use null as an answer/],
      [() => check(ROBOTS, { answer: "U R" }), /\{ answer: text \}/],
      [() => check(ROBOTS, { answer: { move: "U R" } }), /did you mean "moves"/],
      [
        () => check(ROBOTS, { answer: { moves: [{ direction: "sideways" }] } }),
        /"sideways" is not known/,
      ],
      [() => check(ROBOTS, { optimal: "no" }), /optimal "no": give true or false/],
      [() => generate({ seed: null }), /seed null/],
      [() => generate({ seed: {} }), /seed \{\}/],
      [() => generate({ solution: "no" }), /give true or false/],
      [() => library.scramble(WIRES, { seed: NaN }), /seed NaN/],
      [() => new LightEmAll(2, 2, { seed: null }), /seed null/],
      [() => library.remake(generate()), /give a puzzle's recipe field/],
      [() => solve(WIRES, { timeout: "soon" }), /give a number of seconds/],
      [() => solve({ ...WIRES, width: 3 }), /has 2 tiles, but width is 3/],
      [() => solve({ ...ROBOTS, target: { row: 9, col: 0 } }), /target: row 9 is off the board/],
      [() => convert([WIRES]), /Cannot convert to/],
      [() => nextStep(ROBOTS), /Cannot give a hint for a Ricochet/],
    ]
  ) {
    assert.throws(
      call,
      (error) => error instanceof InputError && message.test(error.message),
      `${call}`,
    );
  }
});

Deno.test("a program's own fields are passed over", () => {
  const { analysis: { steps }, mine } = solve({ ...ROBOTS, mine: 1 }, { explain: true });
  assert.equal(mine, 1);
  assert.equal(check(ROBOTS, { answer: { moves: steps, by: "me" } }).outcome, "pass");
});
