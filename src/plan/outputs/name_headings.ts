// Which columns of a class list hold the names, by their headings in English, German or Spanish.

// These match a heading without its accents, spaces, marks or `PADDING`.
const PUPIL = "(student|pupil|learner|child|schuler(in(nen)?)?|alumn[oa]|estudiante)s?";
const FIRST_NAME = "(first|given|fore|vor|ruf)name";
const LAST_NAME = "(last|family|sur|nach|familien)name|apellido";
const FIRST = `first|${FIRST_NAME}|nombre`;
const LAST = `last|${LAST_NAME}|(primer|segundo)?apellido([s12]|[pm]aterno)?`;
const PADDING =
  /\(.*\)|\/(a|as|in)\b|\b(of|the|and|de[lrs]?|und|y|la)\b|full|display|legal|preferred/g;

function heading(words: string): RegExp {
  return new RegExp(`^(${PUPIL})?(${words})s?(${PUPIL})?$`);
}

const HEADS_WHOLE = heading(
  `namen?|nombrecompleto|(${FIRST})(${LAST})|(name|${LAST})(${FIRST})`,
);
const HEADS_PUPIL = new RegExp(`^${PUPIL}$`);
const HEADS_FIRST = heading(FIRST);
const HEADS_LAST = heading(LAST);

const SAYS_NAME = /name|nombre|apellido/;
const SAYS_PART = new RegExp(`${FIRST_NAME}|${LAST_NAME}`);

/** Any sign but those that part words is kept, so that "Student #" is not "Student". */
function plain(cell: string): string {
  return cell.normalize("NFD").toLowerCase().replace(PADDING, "")
    .replace(/[\p{M}\s,.:;'’"_*/&+-]/gu, "");
}

/** The columns that make up a name, in order. */
export interface NameColumns {
  readonly columns: readonly number[];
  /** Whether a heading says "name". A bare "Child" or "Schuler" could be somebody's. */
  readonly saysName: boolean;
  /** Whether other columns could as well be the name, or a part of it. */
  readonly hasRivals: boolean;
}

/** The name's columns, if the row could be one of headings. */
export function guessNameColumns(row: readonly string[]): NameColumns | undefined {
  const headings = row.map(plain);
  const all = [...headings.keys()];
  const [whole, pupil, first, last] = [HEADS_WHOLE, HEADS_PUPIL, HEADS_FIRST, HEADS_LAST]
    .map((form) => all.filter((column) => form.test(headings[column])));
  const hasBoth = first.length > 0 && last.length > 0;
  // Beside one part of a name, a plain "Name" is the other part.
  const middle = hasBoth ? [] : whole.length > 0 ? whole : pupil;
  const columns = middle === pupil && pupil.length > 0 ? pupil : [...first, ...middle, ...last];
  if (columns.length === 0) return undefined;

  const others = all.filter((column) => !columns.includes(column)).map((at) => headings[at]);
  const hasTwoSurnames = last.every((column) => headings[column].includes("apellido"));
  const rival = middle.length > 0 ? SAYS_PART : SAYS_NAME;
  return {
    columns,
    saysName: columns.some((column) => SAYS_NAME.test(headings[column])),
    hasRivals: first.length > 1 || middle.length > 1 || (last.length > 1 && !hasTwoSurnames) ||
      (!hasBoth && others.some((other) => rival.test(other))),
  };
}

/** The columns with the headings that a plan gives, if the row has them all. */
export function findNameColumns(
  row: readonly string[],
  wanted: readonly string[],
): NameColumns | undefined {
  const fold = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ").trim();
  const headings = row.map(fold);
  const columns = wanted.map((name) => headings.indexOf(fold(name)));
  if (columns.includes(-1)) return undefined;
  const hasRivals = columns.some((column) => headings.lastIndexOf(headings[column]) !== column);
  return { columns, saysName: true, hasRivals };
}
