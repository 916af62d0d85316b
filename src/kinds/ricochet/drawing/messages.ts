import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** It stands apart so that a browser loads none of the rest. */
export const { name: NAME } = defineMessages("ricochet.print", {
  name: { en: "Ricochet", de: "Ricochet", es: "Ricochet" },
});

/** What sheets and books say of a Ricochet. */
export const MESSAGES = defineMessages("ricochet.print", {
  name: NAME,
  goal: {
    en: "{count, plural, one {{count} move} other {{count} moves}}",
    de: "{count, plural, one {{count} Zug} other {{count} Züge}}",
    es: "{count, plural, one {{count} movimiento} other {{count} movimientos}}",
  },
  turningGoal: {
    en: "{count} moves, must turn",
    de: "{count} Züge, mit Abbiegen",
    es: "{count} movimientos, con giro",
  },
  robot: { en: "robot", de: "Roboter", es: "robot" },
  star: { en: "star", de: "Stern", es: "estrella" },
  block: { en: "block", de: "Block", es: "bloque" },
  wall: { en: "wall", de: "Wand", es: "pared" },
  slideTask: {
    en: "A robot slides up, down, left or right until a wall, a block, another robot or the " +
      "edge stops it.",
    de: "Ein Roboter gleitet waagerecht oder senkrecht, bis ihn eine Wand, ein Block, ein " +
      "anderer Roboter oder der Rand stoppt.",
    es: "Un robot se desliza en horizontal o en vertical hasta que lo detiene una pared, un " +
      "bloque, otro robot o el borde.",
  },
  starTask: {
    en: "Bring the robot with the star’s letter to rest on the star, in the number of moves " +
      "given.",
    de: "Bringe den Roboter mit dem Buchstaben des Sterns in der angegebenen Zahl von Zügen auf " +
      "dem Stern zum Stehen.",
    es: "Haz que el robot con la letra de la estrella se pare en ella, en los movimientos " +
      "indicados.",
  },
  helperRule: {
    en: "Any robot may move, and every move counts.",
    de: "Jeder Roboter darf ziehen, und jeder Zug zählt.",
    es: "Puede moverse cualquier robot, y todos los movimientos cuentan.",
  },
  blankStarRule: {
    en: "A blank star takes any robot.",
    de: "Ein leerer Stern gilt für jeden Roboter.",
    es: "Una estrella en blanco admite cualquier robot.",
  },
  mustTurnRule: {
    en: "“Must turn” means that the robot that arrives must itself have moved both across and " +
      "up or down.",
    de: "„Mit Abbiegen“ heißt: Der Roboter, der ankommt, muss selbst waagerecht und senkrecht " +
      "gezogen sein.",
    es: "«Con giro» significa que el robot que llega debe haberse movido en horizontal y en " +
      "vertical.",
  },
  otherRoutes: {
    en: "Under each board are the moves in order: a robot’s letter, then an arrow for each " +
      "slide. Any other route that is as short is right too.",
    de: "Unter jedem Bild stehen die Züge der Reihe nach: der Buchstabe eines Roboters, dann ein " +
      "Pfeil pro Zug. Jeder andere gleich kurze Weg ist auch richtig.",
    es: "Bajo cada tablero van los movimientos en orden: la letra de un robot y una flecha por " +
      "movimiento. Cualquier otra ruta igual de corta también vale.",
  },
  slideLesson: {
    en: "A robot moves up, down, left or right, and has no brakes. It slides until a wall, a " +
      "block, another robot or the edge of the board stops it. Each slide is one move, however " +
      "long.",
    de: "Ein Roboter zieht nach oben, unten, links oder rechts und hat keine Bremse. Er gleitet, " +
      "bis ihn eine Wand, ein Block, ein anderer Roboter oder der Rand stoppt. Das ist ein Zug, " +
      "egal wie lang.",
    es: "Un robot se mueve arriba, abajo, a la izquierda o a la derecha, y no tiene frenos. Se " +
      "desliza hasta que lo detiene una pared, un bloque, otro robot o el borde. Eso es un " +
      "movimiento, por largo que sea.",
  },
  starLesson: {
    en: "Bring the robot with the star’s letter to rest on the star, in the number of moves " +
      "given above the board. Write your moves on the line below it.",
    de: "Bringe den Roboter mit dem Buchstaben des Sterns auf dem Stern zum Stehen, in so vielen " +
      "Zügen, wie über dem Rätsel steht. Notiere deine Züge auf der Linie darunter.",
    es: "Haz que el robot con la letra de la estrella se pare en ella, en los movimientos que se " +
      "indican sobre el tablero. Anótalos en la línea de debajo.",
  },
  findTitle: {
    en: "Find the robot and its star",
    de: "Finde den Roboter und seinen Stern",
    es: "Busca el robot y su estrella",
  },
  findStep: {
    en: "Robot R must come to rest on the star marked R, in 3 moves.",
    de: "Roboter R muss in 3 Zügen auf dem Stern mit dem R zum Stehen kommen.",
    es: "El robot R debe pararse en la estrella con la R, en 3 movimientos.",
  },
  passTitle: {
    en: "Passing over is not enough",
    de: "Darübergleiten genügt nicht",
    es: "No basta con pasar por encima",
  },
  passStep: {
    en: "Going right looks quick, but nothing stops R on the star. It slides on to the edge.",
    de: "Nach rechts sieht es schnell aus, aber nichts stoppt R auf dem Stern. Er gleitet weiter " +
      "bis zum Rand.",
    es:
      "Ir a la derecha parece rápido, pero nada detiene a R en la estrella. Sigue hasta el borde.",
  },
  backwardTitle: {
    en: "Work backward from the star",
    de: "Denke vom Stern aus rückwärts",
    es: "Piensa hacia atrás desde la estrella",
  },
  backwardStep: {
    en: "The wall under the star stops a robot that comes from above, and the block at the " +
      "top stops one in that column. So the answer is up, right, down. Any route as short " +
      "is right too.",
    de: "Die Wand unter dem Stern stoppt einen Roboter, der von oben kommt, und der Block oben " +
      "stoppt ihn in dieser Spalte. Die Lösung ist also: hoch, rechts, runter. Jeder gleich " +
      "kurze Weg ist auch richtig.",
    es: "La pared bajo la estrella detiene a un robot que viene de arriba, y el bloque superior " +
      "lo detiene en esa columna. La solución es: arriba, derecha, abajo. Cualquier ruta igual " +
      "de corta también vale.",
  },
  helperTitle: {
    en: "Use the other robots",
    de: "Nutze die anderen Roboter",
    es: "Usa los otros robots",
  },
  helperStep: {
    en: "On this board nothing stands beside the star, so R needs help. G goes up and stops " +
      "at the block. Then R goes right and stops against G. That is 2 moves.",
    de: "Hier steht nichts neben dem Stern, also braucht R Hilfe. G zieht nach oben bis zum " +
      "Block. Dann zieht R nach rechts und stößt an G. Das sind 2 Züge.",
    es: "Aquí no hay nada junto a la estrella, así que R necesita ayuda. G sube hasta el bloque. " +
      "Luego R va a la derecha y se para contra G. Son 2 movimientos.",
  },
  mustTurnTitle: { en: "Must turn", de: "Mit Abbiegen", es: "Con giro" },
  mustTurnLesson: {
    en: "Where a puzzle says “must turn”, the robot that arrives must itself have moved both " +
      "across and up or down. Here R could slide straight onto the star, but that is no win, " +
      "and play would go on. Up, right, down wins.",
    de: "Steht bei einem Rätsel „mit Abbiegen“, muss der Roboter, der ankommt, selbst waagerecht " +
      "und senkrecht gezogen sein. Hier könnte R geradewegs auf den Stern gleiten, doch das " +
      "gewinnt nicht, und das Spiel ginge weiter. Hoch, rechts, runter gewinnt.",
    es: "Si un pasatiempo dice «con giro», el robot que llega debe haberse movido en horizontal " +
      "y en vertical. Aquí R podría ir derecho a la estrella, pero eso no gana y el juego " +
      "seguiría. Arriba, derecha, abajo sí gana.",
  },
});
