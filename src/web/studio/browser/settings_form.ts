import type { Puzzle } from "../../../kinds/mod.ts";
import type { Setting } from "../../../toolkit/ui/editor.ts";
import { edited } from "../drafts.ts";
import { MESSAGES } from "../messages.ts";
import { input, labelled, select } from "./fields.ts";
import type { Studio } from "./studio.ts";

/** A field, and how to fill it from a draft. Fields stay, so that none loses the focus. */
interface Field {
  readonly label: HTMLElement;
  show(draft: Puzzle): void;
}

/** The draft's name, and what its kind sets for a whole board. It gives the way to show a draft. */
export function mountSettings(
  root: HTMLElement,
  studio: Studio,
  first: Puzzle,
  change: (draft: Puzzle) => void,
): (draft: Puzzle) => void {
  const { say } = studio;
  const { settings } = studio.editorOf(first);

  function fieldFor({ name, type }: Setting<Puzzle>, index: number): Field {
    const list = select([]);
    const box = input(type === "switch" ? { type: "checkbox" } : { type: "number", min: "0" });
    const show = (draft: Puzzle): void => {
      const setting = settings(draft)[index];
      if (setting.type === "choice") {
        list.replaceChildren(...setting.choices.map((choice) => new Option(say(...choice))));
        list.selectedIndex = setting.value;
        list.onchange = () => change(edited(setting.set(list.selectedIndex)));
      } else if (setting.type === "switch") {
        box.checked = setting.value;
        box.onchange = () => change(edited(setting.set(box.checked)));
      } else {
        Object.assign(box, { value: setting.value ?? "", placeholder: say(setting.blank) });
        box.onchange = () => {
          const count = box.value ? box.valueAsNumber : undefined;
          if (box.reportValidity()) change(edited(setting.set(count)));
        };
      }
    };
    return { label: labelled(say(name), type === "choice" ? list : box), show };
  }

  const name = input({ id: "name" });
  const fields: Field[] = [{
    label: labelled(say(MESSAGES.name), name),
    show(draft) {
      name.value = draft.id ?? "";
      name.onchange = () => change({ ...edited(draft), id: name.value.trim() || undefined });
    },
  }, ...settings(first).map(fieldFor)];
  root.replaceChildren(...fields.map(({ label }) => label));
  return (draft) => fields.forEach(({ show }) => show(draft));
}
