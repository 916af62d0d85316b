import { within } from "../../../core/errors.ts";
import { assertOptions, type Option } from "../../../core/options.ts";
import { KIND_NAMES, MAKERS } from "../../../kinds/lists/makers.ts";
import type { KindName, Puzzle } from "../../../kinds/mod.ts";
import { GENERATE_FLAGS, optionsFromFlags } from "../../../puzzles/declarations.ts";
import { GRADES, type Message } from "../../../toolkit/i18n/messages.ts";
import { element } from "../../../toolkit/ui/dom.ts";
import { MESSAGES } from "../messages.ts";
import { Dialog } from "./dialog.ts";
import { type Control, input, labelled, select } from "./fields.ts";
import type { Studio } from "./studio.ts";

/** The options of `generate` that every kind has and that shape one puzzle. */
const COMMON = GENERATE_FLAGS.filter(({ name }) => name === "size" || name === "seed");

const PLACEHOLDERS: Readonly<Record<string, Message | undefined>> = {
  size: MESSAGES.someSize,
  seed: MESSAGES.anySeed,
};

interface Field {
  readonly name: string;
  readonly option: Option;
  readonly label: string;
  readonly control: Control;
}

/** What a field gives its option, read as its flag would be. */
function valueOf({ option, label, control }: Field): unknown {
  if (control.type === "checkbox") return (control as HTMLInputElement).checked || undefined;
  return control.value.trim() === "" ? undefined : within(label, () => option.read!(control.value));
}

/** A form for a generated or a blank board, made from the options that each kind declares. */
export class NewDialog extends Dialog {
  readonly #studio: Studio;
  readonly #kind: HTMLSelectElement;
  #fields: Field[] = [];

  constructor(root: HTMLElement, studio: Studio, open: (draft: Puzzle) => void) {
    const { html, say } = studio;
    super(
      root,
      studio,
      MESSAGES.newPuzzle,
      `<form id="form"><div id="options" class="fields"></div>
<footer><div class="report"></div><p>${html(MESSAGES.kept)}</p>
<button id="blank" type="button">${html(MESSAGES.blank)}</button>
<button id="generate" class="main">${html(MESSAGES.generate)}</button></footer></form>`,
    );
    this.#studio = studio;
    this.#kind = select(KIND_NAMES.map((kind) => [kind, say(studio.editorOf({ kind }).page.name)]));
    this.#kind.name = "kind";
    this.#kind.onchange = () => this.#showFields();
    this.parts.get("options").append(labelled(say(MESSAGES.kind), this.#kind));
    this.#showFields();

    const start = (make: (options: object, stop: AbortSignal) => Puzzle | Promise<Puzzle>): void =>
      void this.card.attend(async (stop) => {
        open(await make(this.#read(), stop));
        this.close();
      }, MESSAGES.unmade);
    this.parts.onClick(
      "blank",
      () => start((options) => studio.editorOf(this.#chosen).blank(options)),
    );
    this.parts.get("form").onsubmit = (event) => {
      event.preventDefault();
      start((options, stop) => studio.run("generate", { ...options, ...this.#chosen }, stop));
    };
  }

  get #chosen(): { kind: KindName } {
    return { kind: this.#kind.value as KindName };
  }

  #read(): object {
    const given = this.#fields.map((field) => [field.name, valueOf(field)]);
    const { size, seed, ...own } = Object.fromEntries(
      given.filter(([, value]) => value !== undefined),
    );
    assertOptions(own, MAKERS[this.#chosen.kind].options);
    return optionsFromFlags({ size, seed, ...own });
  }

  #showFields(): void {
    const { say } = this.#studio;
    const { size, seed } = MESSAGES;
    const labels: Readonly<Record<string, Message | undefined>> = {
      ...GRADES,
      size,
      seed,
      ...this.#studio.editorOf(this.#chosen).labels,
    };
    const labelOf = (word: string): string => labels[word] ? say(labels[word]) : word;
    const controlFor = (name: string, { choices, value, readsFile, fits }: Option): Control => {
      if (choices) {
        const own = choices.filter(fits).map((choice) => [choice, labelOf(choice)] as const);
        return select([["", say(MESSAGES.usual)], ...own]);
      }
      if (readsFile) return Object.assign(element("textarea"), { rows: 2, spellcheck: false });
      return input(
        value ? { placeholder: say(PLACEHOLDERS[name] ?? MESSAGES.usual) } : { type: "checkbox" },
      );
    };
    const options = [
      ...COMMON.map((flag) => [flag.name, flag] as const),
      ...Object.entries(MAKERS[this.#chosen.kind].options),
    ];
    for (const { control } of this.#fields) control.parentElement!.remove();
    this.#fields = options.map(([name, option]) => {
      return {
        name,
        option,
        label: labelOf(name),
        control: Object.assign(controlFor(name, option), { name }),
      };
    });
    // Fields of one sort stand together: those to fill in, those to tick, and those to draw in.
    const rank = ({ control }: Field): number => ["checkbox", "textarea"].indexOf(control.type);
    this.parts.get("options").append(
      ...[...this.#fields].sort((a, b) => rank(a) - rank(b))
        .map(({ label, control }) => labelled(label, control)),
    );
    this.card.clear();
  }
}
