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
  onTime: { en: "Solved on time", de: "Rechtzeitig gelöst", es: "Resuelto a tiempo" },
  later: { en: "Solved later", de: "Später gelöst", es: "Resuelto más tarde" },
  dots: {
    en: "More dots, harder puzzle",
    de: "Je mehr Punkte, desto schwerer",
    es: "Más puntos, más difícil",
  },
  notOutYet: {
    en: "Today’s puzzle is not out yet.",
    de: "Das heutige Rätsel ist noch nicht da.",
    es: "El pasatiempo de hoy aún no ha salido.",
  },
  rule: {
    en: "To keep your streak, open each puzzle on its day and solve it by the end of the next.",
    de: "Für deine Serie öffne jedes Rätsel an seinem Tag und löse es bis zum Ende des nächsten.",
    es:
      "Para mantener tu racha, abre cada pasatiempo en su día y resuélvelo antes de que acabe el siguiente.",
  },

  move: { en: "Move your streak", de: "Serie mitnehmen", es: "Trasladar tu racha" },
  send: { en: "To another device", de: "Auf ein anderes Gerät", es: "A otro dispositivo" },
  howToSend: {
    en: "Send yourself this link, and open it there. It is also a backup of your solved days.",
    de: "Schick dir diesen Link und öffne ihn dort. Er sichert zugleich deine gelösten Tage.",
    es: "Envíate este enlace y ábrelo allí. También es una copia de tus días resueltos.",
  },
  receive: {
    en: "From another device",
    de: "Von einem anderen Gerät",
    es: "Desde otro dispositivo",
  },
  howToReceive: {
    en: "Choose “Move your streak” there, and paste its link here.",
    de: "Wähle dort „Serie mitnehmen“ und füge den Link hier ein.",
    es: "Elige allí «Trasladar tu racha» y pega aquí su enlace.",
  },
  read: { en: "Continue", de: "Weiter", es: "Continuar" },
  damaged: {
    en: "This link is cut short or damaged, so nothing was changed. Copy all of it again.",
    de:
      "Der Link ist unvollständig oder beschädigt, daher wurde nichts geändert. Kopiere ihn noch einmal ganz.",
    es: "El enlace está incompleto o dañado, así que nada ha cambiado. Vuelve a copiarlo entero.",
  },
  inLink: {
    en: "The days in this link",
    de: "Die Tage in diesem Link",
    es: "Los días de este enlace",
  },
  merges: {
    en: "They will join the days that you have solved here. Nothing is erased.",
    de: "Sie kommen zu den Tagen hinzu, die du hier gelöst hast. Nichts wird gelöscht.",
    es: "Se sumarán a los días que has resuelto aquí. No se borra nada.",
  },
  nothingNew: {
    en: "You have all of them here already.",
    de: "Du hast sie hier schon alle.",
    es: "Ya los tienes todos aquí.",
  },
  notKept: {
    en: "This browser is not saving anything, so they will be lost when you leave. Keep the link.",
    de:
      "Dieser Browser speichert nichts, daher gehen sie beim Verlassen verloren. Heb den Link auf.",
    es: "Este navegador no guarda nada, así que se perderán al salir. Conserva el enlace.",
  },
  add: { en: "Add these days", de: "Diese Tage hinzufügen", es: "Añadir estos días" },
});
