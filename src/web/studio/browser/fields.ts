// The fields of the studio's forms. Labels and values become text, never markup.
import { element } from "../../../toolkit/ui/dom.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function input(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return Object.assign(element("input"), { autocomplete: "off" }, properties);
}

export function select(
  choices: readonly (readonly [value: string, label: string])[],
): HTMLSelectElement {
  return element("select", ...choices.map(([value, label]) => new Option(label, value)));
}

export function labelled(
  label: string,
  control: Control,
): HTMLLabelElement {
  const field = element("label", element("span", label), control);
  field.className = `field ${control.type}`;
  return field;
}

export function button(onclick: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  return Object.assign(element("button", ...content), { type: "button", onclick });
}
