// The element as one ES module. All its code lies in one function, which a worker can be made from.

/** How the module begins, until a bundler takes it in. */
export const BANNER = "// The custom element of gridpress.";

/** What the module knows of itself. */
export interface Module {
  /** Its address, which a bundler may change or drop. */
  readonly url?: string;
  readonly main: () => void;
  readonly styles: string;
}

/** The module's text. Its `script` finds a {@linkcode Module} in `MODULE`, except in a worker. */
export function moduleText(script: string, styles: string, notices: string): string {
  return `${BANNER}
${notices}
function gridpress(MODULE) {${script}}
gridpress({ url: import.meta.url, main: gridpress, styles: ${JSON.stringify(styles)} });
`;
}
