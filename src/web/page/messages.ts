import { defineMessages } from "../../toolkit/i18n/messages.ts";

/** What the page says around its board. */
export const MESSAGES = defineMessages("page", {
  title: { en: "Puzzles", de: "Rätsel", es: "Pasatiempos" },
  blocked: {
    en:
      "These puzzles need a script, which has not run. Either JavaScript is off, or the site or viewer that shows this page blocks it. Open the page on its own in a browser. The script runs on your device and sends nothing.",
    de:
      "Diese Rätsel brauchen ein Skript, das nicht ausgeführt wurde. Entweder ist JavaScript ausgeschaltet, oder die Website oder Vorschau blockiert es. Öffne die Seite direkt in einem Browser. Das Skript läuft auf deinem Gerät und sendet nichts.",
    es:
      "Estos pasatiempos necesitan un script que no se ha ejecutado. JavaScript está desactivado, o el sitio o el visor lo bloquea. Abre la página directamente en un navegador. El script se ejecuta en tu dispositivo y no envía nada.",
  },
  unsaved: {
    en: "Progress is not being saved. Export it before you leave.",
    de: "Fortschritt wird nicht gespeichert. Bitte exportieren.",
    es: "Tu progreso no se guarda. Expórtalo antes de salir.",
  },
  darkTheme: { en: "Dark theme", de: "Dunkles Design", es: "Tema oscuro" },
  export: { en: "Export answers", de: "Lösungen exportieren", es: "Exportar soluciones" },
  previous: { en: "Previous puzzle", de: "Voriges Rätsel", es: "Anterior" },
  next: { en: "Next puzzle", de: "Nächstes Rätsel", es: "Siguiente" },
  allPuzzles: { en: "All puzzles", de: "Alle Rätsel", es: "Todos los pasatiempos" },
  placeInSet: { en: "{number} of {count}", de: "{number} von {count}", es: "{number} de {count}" },
  solvedInSet: {
    en: "{solved} of {count} solved",
    de: "{solved} von {count} gelöst",
    es: "Resueltos: {solved} de {count}",
  },
  progress: {
    en: "{progress, select, solved {✓ Solved} started {Started} other {New}}",
    de: "{progress, select, solved {✓ Gelöst} started {Begonnen} other {Neu}}",
    es: "{progress, select, solved {✓ Resuelto} started {Empezado} other {Nuevo}}",
  },

  previousDay: { en: "Previous day", de: "Voriger Tag", es: "Día anterior" },
  nextDay: { en: "Next day", de: "Nächster Tag", es: "Día siguiente" },
  archive: { en: "All days", de: "Alle Tage", es: "Todos los días" },
  earlierDay: {
    en: "This puzzle is from an earlier day.",
    de: "Dieses Rätsel ist von einem früheren Tag.",
    es: "Este pasatiempo es de un día anterior.",
  },
  goToToday: { en: "Go to today", de: "Zu heute", es: "Ir al de hoy" },
  notOutYet: {
    en: "Today’s puzzle is not out yet. This is the latest.",
    de: "Das heutige Rätsel ist noch nicht da. Dies ist das neueste.",
    es: "El de hoy aún no ha salido. Este es el último.",
  },
  lookAgain: { en: "Look again", de: "Neu laden", es: "Volver a mirar" },
  dayUnsaved: {
    en: "Your progress and streak are not being saved here.",
    de: "Fortschritt und Serie werden hier nicht gespeichert.",
    es: "Aquí no se guardan tu progreso ni tu racha.",
  },
  fullSite: { en: "Open the full site", de: "Zur Website", es: "Abrir el sitio" },
  countsLater: {
    en: "It joins your streak on its date.",
    de: "Es zählt ab seinem Datum zu deiner Serie.",
    es: "Se sumará a tu racha en su fecha.",
  },
  streak: {
    en: "{streak, plural, one {Your streak has begun.} other {That is # days in a row.}}",
    de: "{streak, plural, one {Deine Serie hat begonnen.} other {Das sind # Tage in Folge.}}",
    es: "{streak, plural, one {Empieza tu racha.} other {Llevas # días seguidos.}}",
  },
  share: { en: "Share", de: "Teilen", es: "Compartir" },
  shareLine: {
    en:
      "{title} #{number}: {puzzle}, solved in {time} with {moves, plural, one {# move} other {# moves}} and {hints, plural, =0 {no hints} one {# hint} other {# hints}}.{streak, plural, =0 {} one {} other { # days in a row.}}",
    de:
      "{title} #{number}: {puzzle}, gelöst in {time} mit {moves, plural, one {# Zug} other {# Zügen}} und {hints, plural, =0 {ohne Tipps} one {# Tipp} other {# Tipps}}.{streak, plural, =0 {} one {} other { # Tage in Folge.}}",
    es:
      "{title} #{number}: {puzzle}, resuelto en {time} con {moves, plural, one {# movimiento} other {# movimientos}} y {hints, plural, =0 {sin pistas} one {# pista} other {# pistas}}.{streak, plural, =0 {} one {} other { # días seguidos.}}",
  },
  copied: { en: "Copied", de: "Kopiert", es: "Copiado" },
  copyThis: {
    en: "Copy this to share",
    de: "Zum Teilen kopieren",
    es: "Copia esto para compartir",
  },

  helpMove: { en: "Change puzzle", de: "Rätsel wechseln", es: "Cambiar de pasatiempo" },
});
