import { defineMessages, type Messages } from "../../../toolkit/i18n/messages.ts";
import * as WIRES from "../../wires/edit/messages.ts";

/** What the studio says of a LightEmAll. */
export const MESSAGES = defineMessages("lightemall.edit", {
  stationAdvice: {
    en: "Pick the tile where the station starts. The player walks it on from there.",
    de: "Wähle die Kachel, auf der die Station beginnt. Im Spiel wandert sie von dort weiter.",
    es: "Elige la casilla donde empieza la estación. Quien juega la mueve desde ahí.",
  },
  automatic: { en: "automatic", de: "automatisch", es: "automático" },
  tooSmall: {
    en:
      "The wires can all be joined, but radius {radius} is too small from every tile. Raise it, or clear it.",
    de:
      "Alle Leitungen lassen sich verbinden, aber Radius {radius} ist von jeder Kachel aus zu klein. Erhöhe oder lösche ihn.",
    es:
      "Se pueden unir todos los cables, pero el radio {radius} no basta desde ninguna casilla. Súbelo o bórralo.",
  },
});

/** The options of `generate`, and their choices, in a form. */
export const LABELS = defineMessages("lightemall.option", {
  layout: { en: "Wiring", de: "Verdrahtung", es: "Cableado" },
  random: { en: "Random", de: "Zufällig", es: "Al azar" },
  vertical: { en: "Vertical", de: "Senkrecht", es: "Vertical" },
  horizontal: { en: "Horizontal", de: "Waagerecht", es: "Horizontal" },
  fractal: { en: "Fractal", de: "Fraktal", es: "Fractal" },
});

export const EDITOR_MESSAGES: readonly Messages[] = [
  WIRES.MESSAGES,
  WIRES.LABELS,
  MESSAGES,
  LABELS,
];
