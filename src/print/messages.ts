import { defineMessages } from "../toolkit/i18n/messages.ts";

/** What sheets and books say, whatever their puzzles. */
export const MESSAGES = defineMessages("print", {
  unsolvable: { en: "No solution", de: "Keine Lösung", es: "Sin solución" },
  ungraded: { en: "Ungraded", de: "Ohne Stufe", es: "Sin nivel" },
  answers: { en: "Answers", de: "Lösungen", es: "Soluciones" },
  hints: { en: "Hints", de: "Tipps", es: "Pistas" },
  hintsNote: {
    en:
      "Each small map shows in black where to look, and in grey any second place that its hint names.",
    de: "Jede kleine Karte zeigt in Schwarz, wohin du schauen sollst, und in Grau eine zweite " +
      "Stelle, wenn ihr Tipp eine nennt.",
    es: "Cada plano pequeño muestra en negro dónde mirar, y en gris el segundo lugar, si su " +
      "pista nombra alguno.",
  },
  hintsOnPage: {
    en: "Hints on page {page}",
    de: "Tipps auf Seite {page}",
    es: "Pistas en la página {page}",
  },
  technique: { en: "Technique: {name}", de: "Technik: {name}", es: "Técnica: {name}" },
  contents: { en: "Contents", de: "Inhalt", es: "Índice" },
  titlePage: { en: "Title page", de: "Titelseite", es: "Portada" },
  introduction: { en: "Introduction", de: "Einleitung", es: "Introducción" },
  afterword: { en: "Afterword", de: "Nachwort", es: "Epílogo" },
  volume: { en: "Volume {volume}", de: "Band {volume}", es: "Volumen {volume}" },
  onHexagons: { en: "{kind} on hexagons", de: "{kind} auf Sechsecken", es: "{kind} con hexágonos" },
  howToPlay: { en: "How to play", de: "So wird gespielt", es: "Cómo se juega" },
  workedExample: {
    en: "A worked example",
    de: "Ein Beispiel, Schritt für Schritt",
    es: "Un ejemplo resuelto",
  },
  variants: { en: "On some boards", de: "Bei manchen Rätseln", es: "En algunos tableros" },
  pupilName: { en: "Name", de: "Name", es: "Nombre" },
  date: { en: "Date", de: "Datum", es: "Fecha" },
  worksheet: { en: "Sheet {number}", de: "Blatt {number}", es: "Hoja {number}" },
  puzzleNoun: {
    en: "{count, plural, one {puzzle} other {puzzles}}",
    de: "{count, plural, other {Rätsel}}",
    es: "{count, plural, one {pasatiempo} other {pasatiempos}}",
  },
  tagline: {
    en: "Logic puzzles for a pencil",
    de: "Logikrätsel für den Bleistift",
    es: "Pasatiempos de lógica para lápiz",
  },
  largePrint: { en: "Large print", de: "Großdruck", es: "Letra grande" },
  withAnswers: {
    en: "With all the answers",
    de: "Mit allen Lösungen",
    es: "Con todas las soluciones",
  },
  withHints: {
    en: "With hints and all the answers",
    de: "Mit Tipps und allen Lösungen",
    es: "Con pistas y todas las soluciones",
  },
  backText: {
    en: "All you need is a pencil and a little patience. The rules take a minute to learn, and " +
      "a worked example shows you how to begin. Then see how far you can get.",
    de: "Du brauchst nur einen Bleistift und etwas Geduld. Die Regeln sind in einer Minute " +
      "gelernt, und ein Beispiel zeigt dir Schritt für Schritt den Anfang. Wie weit kommst du?",
    es: "Solo necesitas un lápiz y un poco de paciencia. Las reglas se aprenden en un minuto, y " +
      "un ejemplo resuelto te enseña a empezar. ¿Hasta dónde llegarás?",
  },
  notes: { en: "Notes", de: "Notizen", es: "Notas" },
  answerPage: {
    en: "Answer: page {page}",
    de: "Lösung: Seite {page}",
    es: "Solución: pág. {page}",
  },
  puzzlePage: {
    en: "Puzzle: page {page}",
    de: "Rätsel: Seite {page}",
    es: "Viene de la pág. {page}",
  },
  answersOnPage: {
    en: "Answers on page {first}",
    de: "Lösungen auf Seite {first}",
    es: "Soluciones en la página {first}",
  },
  answersOnPages: {
    en: "Answers on pages {first}–{last}",
    de: "Lösungen auf den Seiten {first}–{last}",
    es: "Soluciones en las páginas {first}–{last}",
  },
  pageOf: {
    en: "Page {page} of {count}",
    de: "Seite {page} von {count}",
    es: "Página {page} de {count}",
  },
  puzzleRange: {
    en: "{count, plural, one {Puzzle {first}} other {Puzzles {first}–{last}}}",
    de: "{count, plural, one {Rätsel {first}} other {Rätsel {first}–{last}}}",
    es: "{count, plural, one {Pasatiempo {first}} other {Pasatiempos {first}–{last}}}",
  },
  sizeRange: { en: "{first} to {last}", de: "{first} bis {last}", es: "de {first} a {last}" },
  puzzleCount: {
    en: "{count, plural, one {# puzzle} other {# puzzles}}",
    de: "{count, plural, other {# Rätsel}}",
    es: "{count, plural, one {# pasatiempo} other {# pasatiempos}}",
  },
  gradedCount: {
    en: "{count, number} puzzles, from {first, select, easy {easy} medium {medium} hard " +
      "{hard} other {expert}} to {last, select, easy {easy} medium {medium} hard {hard} " +
      "other {expert}}",
    de: "{count, number} Rätsel, von {first, select, easy {leicht} medium {mittel} hard " +
      "{schwer} other {sehr schwer}} bis {last, select, easy {leicht} medium {mittel} hard " +
      "{schwer} other {sehr schwer}}",
    es: "{count, number} pasatiempos, del nivel {first, select, easy {fácil} medium {medio} " +
      "hard {difícil} other {experto}} al {last, select, easy {fácil} medium {medio} hard " +
      "{difícil} other {experto}}",
  },
  copyright: { en: "Copyright © {author}", de: "© {author}", es: "© {author}" },
  rightsReserved: {
    en: "All rights reserved. No part of this book may be reproduced in any form without " +
      "written permission.",
    de: "Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne schriftliche Genehmigung " +
      "in irgendeiner Form vervielfältigt werden.",
    es: "Todos los derechos reservados. Ninguna parte de este libro puede reproducirse en " +
      "forma alguna sin permiso por escrito.",
  },
  isbn: { en: "ISBN {isbn}", de: "ISBN {isbn}", es: "ISBN {isbn}" },
  sheetName: {
    en: "{title}, page {page} of {count}",
    de: "{title}, Seite {page} von {count}",
    es: "{title}, página {page} de {count}",
  },
  answerSheetName: {
    en: "{title}, answers, page {page} of {count}",
    de: "{title}, Lösungen, Seite {page} von {count}",
    es: "{title}, soluciones, página {page} de {count}",
  },
  hintSheetName: {
    en: "{title}, hints, page {page} of {count}",
    de: "{title}, Tipps, Seite {page} von {count}",
    es: "{title}, pistas, página {page} de {count}",
  },
  bookPageName: {
    en: "{title}, page {page}",
    de: "{title}, Seite {page}",
    es: "{title}, página {page}",
  },
  questionName: {
    en: "{title}, puzzle {id}",
    de: "{title}, Rätsel {id}",
    es: "{title}, pasatiempo {id}",
  },
  answerName: {
    en: "{title}, answer to puzzle {id}",
    de: "{title}, Lösung zu Rätsel {id}",
    es: "{title}, solución del pasatiempo {id}",
  },
});
