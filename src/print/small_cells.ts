import { stack } from "../toolkit/graphics/blocks.ts";
import { type Extent, MM } from "../toolkit/graphics/shapes.ts";
import type { PuzzleCard } from "./cards.ts";
import type { Job } from "./job.ts";
import { type Leaf, type RoomFor, tryToPaginate } from "./layout.ts";
import { LONGEST_SIDE, PAPERS, parsePaper } from "./paper.ts";

/** The room for boards that a paper would have. */
export type RoomOn = (paper: Extent) => RoomFor<PuzzleCard>;

export function millimetres(length: number): string {
  // Rounded down, so that a cell that is too small never seems large enough.
  const steps = length < MM ? 100 : 10;
  return `${Math.floor(steps * length / MM + 1e-6) / steps} mm`;
}

function crampedOn(leaves: readonly Leaf<PuzzleCard>[]): { card: PuzzleCard; cell: number }[] {
  return leaves
    .flatMap(({ cards, cells }) => cards.map((card, i) => ({ card, cell: cells[i] })))
    .filter(({ card, cell }) => cell < 0.999 * card.leastCell);
}

function fit(cards: readonly PuzzleCard[], roomFor: RoomFor<PuzzleCard>, perPage: number): boolean {
  const leaves = tryToPaginate(cards, roomFor, { perPage, most: perPage });
  return leaves !== undefined && crampedOn(leaves).length === 0;
}

/** A paper that holds any one of the cards, with the margins and text that this paper has. */
function paperFor(cards: readonly PuzzleCard[], roomOn: RoomOn, paper: Extent): string | undefined {
  const named = [...PAPERS.keys()].find((name) => fit(cards, roomOn(parsePaper(name)), 1));
  if (named) return named;
  const room = roomOn(paper)(cards);
  const sides = [paper.width / 2, paper.height / 2];
  for (const card of cards) {
    const board = card.board(card.leastCell);
    const width = Math.max(board.width, card.leastWidth);
    const { above, below } = card.captions(width);
    const height = stack([above, board, below]).height;
    sides[0] = Math.max(sides[0], width + paper.width - room.width);
    sides[1] = Math.max(sides[1], height + paper.height - room.height);
  }
  if (Math.max(...sides) > LONGEST_SIDE) return undefined;
  // Margins and text may take a little more of another paper.
  return `${sides.map((side) => Math.max(11, Math.ceil(side / MM / 10) + 2)).join("x")}cm`;
}

function remedy(cards: readonly PuzzleCard[], roomOn: RoomOn, job: Job): string {
  const { paper, perPage = 1, optionText } = job;
  for (let fewer = perPage - 1; fewer > 0; fewer--) {
    if (fit(cards, roomOn(paper), fewer)) return `${optionText("perPage", fewer)} would fit`;
  }
  const larger = paperFor(cards, roomOn, paper);
  if (larger === undefined) return "no paper is large enough";
  const alone = perPage > 1 ? ` with ${optionText("perPage", 1)}` : "";
  return `${optionText("paper", larger)}${alone} would fit`;
}

/** Warns of cells that are too small for their purpose, and says what would fit. */
export function warnOfSmallCells(
  leaves: readonly Leaf<PuzzleCard>[],
  roomOn: RoomOn,
  job: Job,
): void {
  const cramped = crampedOn(leaves);
  if (cramped.length === 0) return;
  const { card, cell } = cramped.reduce((a, b) =>
    b.cell / b.card.leastCell < a.cell / a.card.leastCell ? b : a
  );
  const purpose = job.solutions === "only" ? "to read" : "for a pencil";
  const message = `cells of ${millimetres(cell)} are too small ${purpose}, which takes ` +
    `${millimetres(card.leastCell)}; ${remedy(leaves.flatMap(({ cards }) => cards), roomOn, job)}`;
  for (const { card } of cramped) job.warnings.add(message, card.entry.name);
}
