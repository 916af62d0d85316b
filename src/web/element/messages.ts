import { defineMessages } from "../../toolkit/i18n/messages.ts";

/** What the custom element says in place of a board. */
export const MESSAGES = defineMessages("element", {
  loading: {
    en: "The puzzle is on its way.",
    de: "Das Rätsel wird geladen.",
    es: "El pasatiempo está en camino.",
  },
  failed: {
    en: "This puzzle cannot be shown.",
    de: "Dieses Rätsel kann nicht angezeigt werden.",
    es: "No se puede mostrar este pasatiempo.",
  },
});
