import { defineMessages } from "../../../toolkit/i18n/messages.ts";

// The tile that a nudge is about, and the one at which its trouble shows.
const TILE = {
  en: "tile {tile} of row {row}",
  de: "Kachel {tile} in Zeile {row}",
  es: "la casilla {tile} de la fila {row}",
};
const OTHER = {
  en: "tile {otherTile} of row {otherRow}",
  de: "Kachel {otherTile} in Zeile {otherRow}",
  es: "la casilla {otherTile} de la fila {otherRow}",
};

/** What a book teaches of any wire puzzle, and its nudges. */
export const MESSAGES = defineMessages("wires.teaching", {
  stallTitle: { en: "Stuck", de: "Es geht nicht weiter", es: "Un atasco" },
  stallStep: {
    en: "Each grey wire is certain, even on a tile that is not finished. " +
      "{crosses, plural, =0 {} other {A small cross marks an edge that no wire can take. }}" +
      "The simpler rules settle nothing more.",
    de: "Jede graue Leitung ist sicher, auch auf einer unfertigen Kachel. " +
      "{crosses, plural, =0 {} other {Ein kleines Kreuz markiert eine Kante ohne Leitung. }}" +
      "Die einfacheren Regeln legen nichts mehr fest.",
    es: "Cada cable gris es seguro, aunque su casilla no esté terminada. " +
      "{crosses, plural, =0 {} other {Una crucecita marca un lado sin cable. }}" +
      "Las reglas más simples ya no deciden nada más.",
  },
  finishTitle: { en: "Carry on", de: "Mach weiter", es: "Sigue adelante" },
  finishStep: {
    en:
      "Rule out what went wrong, and match wires to their neighbours again. All the rest follows.",
    de: "Schließe aus, was schiefging, und sieh wieder auf die Nachbarn. Der Rest ergibt sich.",
    es: "Descarta lo que falló y vuelve a encajar los cables con sus vecinos. El resto sale solo.",
  },
  countedFinishStep: {
    en: "Rule that out, and all the rest follows. The small numbers count the steps to the same " +
      "tile, which is now within reach.",
    de: "Schließe das aus, und der Rest ergibt sich. Die kleinen Zahlen zählen die Schritte zu " +
      "derselben Kachel, die jetzt in Reichweite liegt.",
    es: "Descártalo, y el resto sale solo. Los números pequeños cuentan los pasos hasta la misma " +
      "casilla, que ahora queda al alcance.",
  },
  loopTitle: { en: "Close no loop", de: "Schließe keine Schleife", es: "No cierres un bucle" },
  loopStep: {
    en: "If the circled tile were turned like this, the black wires would run in a ring. So it " +
      "must lie another way.",
    de: "Läge die eingekreiste Kachel so, liefen die schwarzen Leitungen im Kreis. Also muss sie " +
      "anders liegen.",
    es: "Si la casilla del círculo quedara así, los cables negros formarían un anillo. Así que " +
      "debe ir de otra manera.",
  },
  islandTitle: { en: "Leave no island", de: "Trenne keine Insel ab", es: "No dejes una isla" },
  islandStep: {
    en: "If this circled tile were turned like this, the black wires would have no loose end " +
      "left. No power could ever get to them, so that is wrong too.",
    de: "Läge diese eingekreiste Kachel so, hätten die schwarzen Leitungen kein offenes Ende " +
      "mehr. Kein Strom käme je zu ihnen, also ist auch das falsch.",
    es: "Si esta casilla del círculo quedara así, a los cables negros no les quedaría ningún " +
      "cabo suelto. Nunca les llegaría la corriente, así que tampoco vale.",
  },
  supposingTitle: {
    en: "Supposing a turn",
    de: "Eine Drehung annehmen",
    es: "Suponer un giro",
  },
  supposingLesson: {
    en: "On a hard board there comes a point where no turn is wrong at a glance. Then pick a " +
      "tile that has few turns left, suppose one of them, and follow it lightly in pencil. If it " +
      "ends in trouble, it is wrong. If it only peters out, it proves nothing: rub it out and " +
      "try another.",
    de: "Bei einem schweren Rätsel kommt der Punkt, an dem keine Drehung auf den ersten Blick " +
      "falsch ist. Wähle dann eine Kachel mit wenigen möglichen Drehungen, nimm eine davon an " +
      "und verfolge sie mit dünnem Strich. Endet sie im Widerspruch, ist sie falsch. Verläuft " +
      "sie nur im Sand, beweist sie nichts: Radiere sie aus und versuche eine andere.",
    es: "En un tablero difícil llega un momento en que ningún giro está mal a simple vista. " +
      "Elige entonces una casilla con pocos giros posibles, supón uno y síguelo con trazo suave. " +
      "Si acaba en un problema, es falso. Si no lleva a nada, nada demuestra: bórralo y prueba " +
      "otro.",
  },
  stuckTitle: {
    en: "Suppose, and follow",
    de: "Nimm an und verfolge",
    es: "Supón y sigue la pista",
  },
  stuckStep: {
    en: "Suppose that the circled tile lies like this. That forces the numbered tiles, in order. " +
      "Then the tile with the question mark fits in no way at all. A loop, an island or any " +
      "other broken rule would be as good a proof.",
    de: "Angenommen, die eingekreiste Kachel liegt so. Das erzwingt der Reihe nach die " +
      "nummerierten Kacheln. Dann passt die Kachel mit dem Fragezeichen gar nicht mehr. Eine " +
      "Schleife, eine Insel oder ein anderer Regelbruch wäre ebenso ein Beweis.",
    es: "Supón que la casilla del círculo queda así. Eso fuerza, por orden, las casillas " +
      "numeradas. Entonces la del interrogante no encaja de ningún modo. Un bucle, una isla o " +
      "cualquier otra regla rota serviría igual de prueba.",
  },

  countingNote: {
    en: "On a board of wires, count rows from the top and tiles from the left, leaving out any " +
      "holes. A hint starts where simpler reasoning runs out, so first draw every wire that is " +
      "certain, even on tiles that are not finished.",
    de: "Zähle bei Leitungsrätseln die Zeilen von oben und die Kacheln von links, ohne Löcher. " +
      "Ein Tipp setzt dort an, wo einfachere Schlüsse enden. Zeichne also zuerst jede sichere " +
      "Leitung ein, auch auf unfertigen Kacheln.",
    es: "En un tablero de cables, cuenta las filas desde arriba y las casillas desde la " +
      "izquierda, sin los huecos. Una pista empieza donde se acaba el razonamiento más simple: " +
      "dibuja antes todos los cables seguros, también en casillas sin terminar.",
  },
  settledNudge: {
    en: `Work towards ${TILE.en}. Its surroundings let it point only {directions}.`,
    de: `Arbeite dich zu ${TILE.de} vor. Ihre Umgebung lässt sie nur nach {directions} zeigen.`,
    es: `Avanza hacia ${TILE.es}. Lo que la rodea solo la deja apuntar {directions}.`,
  },
  wiredNudge: {
    en: `Even before it is settled, ${TILE.en} must have a wire going {directions}.`,
    de: `Schon bevor sie feststeht, muss ${TILE.de} eine Leitung nach {directions} haben.`,
    es: `Aun sin estar decidida, ${TILE.es} debe tener un cable {directions}.`,
  },
  bareNudge: {
    en: `Even before it is settled, ${TILE.en} cannot point {directions}.`,
    de: `Schon bevor sie feststeht, kann ${TILE.de} nicht nach {directions} zeigen.`,
    es: `Aun sin estar decidida, ${TILE.es} no puede apuntar {directions}.`,
  },
  faultNudge: {
    en: `If ${TILE.en} pointed {directions}, it would {trouble, select, loop {close a loop} ` +
      "island {seal off an island} stations {join two stations} " +
      `far {take a wire too far, past ${OTHER.en}} ` +
      `other {{isSame, select, true {be} other {put ${OTHER.en}}} out of reach}}.`,
    de:
      `Würde ${TILE.de} nach {directions} zeigen, {trouble, select, loop {entstünde eine Schleife} ` +
      "island {entstünde eine Insel} stations {wären zwei Stationen verbunden} " +
      `far {ginge eine Leitung zu weit, über ${OTHER.de} hinaus} ` +
      `other {wäre {isSame, select, true {sie} other {${OTHER.de}}} außer Reichweite}}.`,
    es: `Si ${TILE.es} apuntara {directions}, {trouble, select, loop {cerraría un bucle} ` +
      "island {dejaría una isla aparte} stations {uniría dos estaciones} " +
      `far {un cable iría demasiado lejos, más allá de ${OTHER.es}} ` +
      `other {{isSame, select, true {quedaría} other {dejaría ${OTHER.es}}} fuera de alcance}}.`,
  },
  supposeNudge: {
    en: `Suppose that ${TILE.en} points {directions}, and follow it until ` +
      `{trouble, select, stuck {${OTHER.en} cannot fit} loop {a loop closes at ${OTHER.en}} ` +
      `island {${OTHER.en} is on an island} stations {${OTHER.en} joins two stations} ` +
      `far {a wire goes too far, past ${OTHER.en}} other {${OTHER.en} is out of reach}}.`,
    de: `Nimm an, ${TILE.de} zeigt nach {directions}, und verfolge das, bis ` +
      `{trouble, select, stuck {${OTHER.de} nicht mehr passt} ` +
      `loop {${OTHER.de} auf einer Schleife liegt} island {${OTHER.de} auf einer Insel liegt} ` +
      `stations {${OTHER.de} zwei Stationen verbindet} ` +
      `far {eine Leitung hinter ${OTHER.de} zu weit geht} other {${OTHER.de} außer Reichweite ist}}.`,
    es: `Supón que ${TILE.es} apunta {directions}, y sigue hasta que ` +
      `{trouble, select, stuck {${OTHER.es} no encaje} loop {se cierre un bucle en ${OTHER.es}} ` +
      `island {${OTHER.es} quede en una isla} stations {${OTHER.es} una dos estaciones} ` +
      `far {un cable vaya demasiado lejos tras ${OTHER.es}} other {${OTHER.es} quede fuera de alcance}}.`,
  },
  givenNudge: {
    en: `In the answer, ${TILE.en} points {directions}.`,
    de: `In der Lösung zeigt ${TILE.de} nach {directions}.`,
    es: `En la solución, ${TILE.es} apunta {directions}.`,
  },
  idleNudge: {
    en: "No tile has a turn to choose.",
    de: "Bei keiner Kachel ist eine Drehung zu wählen.",
    es: "En ninguna casilla hay un giro que elegir.",
  },
});
