import { defineMessages } from "../../toolkit/i18n/messages.ts";

/** What a daily site says outside its puzzles. */
export const MESSAGES = defineMessages("site", {
  title: { en: "Daily Puzzle", de: "Rätsel des Tages", es: "Pasatiempo del día" },
  description: {
    en: "A new logic puzzle every day, to play in your browser.",
    de: "Jeden Tag ein neues Logikrätsel, direkt im Browser.",
    es: "Un pasatiempo de lógica nuevo cada día, para jugar en el navegador.",
  },
  dayDescription: {
    en: "Puzzle {number}: {puzzle}. Play it in your browser.",
    de: "Rätsel {number}: {puzzle}. Spiel es im Browser.",
    es: "Pasatiempo {number}: {puzzle}. Juégalo en el navegador.",
  },
  cardAlt: {
    en: "The unsolved board: {puzzle}",
    de: "Das ungelöste Spielfeld: {puzzle}",
    es: "El tablero sin resolver: {puzzle}",
  },
  playToday: { en: "Play today’s puzzle", de: "Zum heutigen Rätsel", es: "Jugar al de hoy" },
  playFirst: { en: "Play the first puzzle", de: "Zum ersten Rätsel", es: "Jugar al primero" },
  playLatest: { en: "Play the latest puzzle", de: "Zum neuesten Rätsel", es: "Jugar al último" },
  solved: { en: "Solved", de: "Gelöst", es: "Resueltos" },
  streak: { en: "Streak", de: "Serie", es: "Racha" },
  bestStreak: { en: "Best streak", de: "Beste Serie", es: "Mejor racha" },
  today: { en: "Today", de: "Heute", es: "Hoy" },
  onTime: { en: "Solved on the day", de: "Am selben Tag gelöst", es: "Resuelto en su día" },
  later: {
    en: "Solved on another day",
    de: "An einem anderen Tag gelöst",
    es: "Resuelto otro día",
  },
  dots: {
    en: "More dots, harder puzzle",
    de: "Je mehr Punkte, desto schwerer",
    es: "Más puntos, más difícil",
  },
});
