import { type Extent, MM } from "../../shapes/shapes.ts";
import type { PuzzleCard } from "../cards.ts";
import type { Job } from "../job.ts";
import { LONGEST_SIDE, PAPERS, parsePaper } from "../paper.ts";
import { type Leaf, mostThatFit, type RoomFor } from "./paginate.ts";

/** The room for boards that a paper would have. */
export type RoomOn = (paper: Extent) => RoomFor<PuzzleCard>;

function millimetres(length: number): string {
  // Rounded down, so that a cell that is too small never seems large enough.
  const steps = length < MM ? 100 : 10;
  return `${Math.floor(steps * length / MM + 1e-6) / steps} mm`;
}

/** A paper that holds any one of the cards, with the margins and text that this paper has. */
function paperFor(cards: readonly PuzzleCard[], roomOn: RoomOn, paper: Extent): string | undefined {
  const named = [...PAPERS.keys()].find((name) =>
    mostThatFit(cards, roomOn(parsePaper(name)), 1, 1)
  );
  if (named) return named;
  const sides = (["width", "height"] as const).map((side) =>
    cards.reduce((most, card) => {
      const around = paper[side] - roomOn(paper)([card])[side];
      return Math.max(most, card.at(card.leastCell)[side] + around);
    }, paper[side] / 2)
  );
  if (Math.max(...sides) > LONGEST_SIDE) return undefined;
  return `${sides.map((side) => Math.max(11, Math.ceil(side / MM / 10))).join("x")}cm`;
}

function remedy(cards: readonly PuzzleCard[], roomOn: RoomOn, { paper, perPage = 1 }: Job): string {
  const fewer = mostThatFit(cards, roomOn(paper), 1, perPage - 1);
  if (fewer > 0) return `--per-page ${fewer} would fit`;
  const larger = paperFor(cards, roomOn, paper);
  if (larger === undefined) return "no paper is large enough";
  return `--paper ${larger}${perPage > 1 ? " with --per-page 1" : ""} would fit`;
}

/** Warns of cells that are too small for their purpose, and says what would fit. */
export function warnOfSmallCells(
  leaves: readonly Leaf<PuzzleCard>[],
  roomOn: RoomOn,
  job: Job,
): void {
  const cramped = leaves
    .flatMap(({ cards, arrangement }) =>
      cards.map((card, i) => ({ card, cell: arrangement.cells[i] }))
    )
    .filter(({ card, cell }) => cell < 0.999 * card.leastCell);
  if (cramped.length === 0) return;
  const { card, cell } = cramped.reduce((a, b) =>
    b.cell / b.card.leastCell < a.cell / a.card.leastCell ? b : a
  );
  const purpose = job.solutions === "only" ? "to read" : "for a pencil";
  const message = `cells of ${millimetres(cell)} are too small ${purpose}, which takes ` +
    `${millimetres(card.leastCell)}; ${remedy(leaves.flatMap(({ cards }) => cards), roomOn, job)}`;
  for (const { card } of cramped) job.warnings.add(message, card.entry.name);
}
