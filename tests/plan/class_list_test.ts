import assert from "node:assert/strict";
import { buildPlan } from "../../mod.ts";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { readClassList } from "../../src/plan/outputs/class_list.ts";
import { section } from "./plans.ts";

const namesIn = (text, columns?) => readClassList(text, "class.csv", columns).names;

Deno.test("a class list gives the same names however a spreadsheet saved it", () => {
  for (
    const text of [
      "Ada Lovelace\nKurt Gödel",
      'Ada Lovelace,,\r\n\r\n"Kurt Gödel",,\r\n',
      "Name\nAda Lovelace\nKurt Gödel\n",
      "No.,Student Name,Class\r1,Ada Lovelace,4b\r2,Kurt Gödel,4b\r",
      'Last name,First name,Notes\nLovelace,Ada,"left-handed,\nfront row"\n,,\nGödel, Kurt,\n',
      "sep=;\nKlasse 4b;;\n;;\nNr.;Name;Vorname\n1;Lovelace;Ada\n2;Gödel;Kurt\n",
      "Pupils\n\nFirst\tSurname\nAda\tLovelace\nFirst\tSurname\nKurt\tGödel\n",
      "Apellidos;Nombre;Nota\nLovelace;Ada;9,5\nGödel;Kurt;9,5\n",
      "Name,Role\nAda Lovelace,Student\nKurt Gödel,Student",
      "Student,ID\nAda Lovelace,1\nKurt Gödel,2\n",
      "Student,ID\n  Points Possible,\nAda Lovelace,1\nKurt Gödel,2\n",
      "No.,Student full name\n1,Ada Lovelace\n2,Kurt Gödel\n,\nTotal,2",
      "Class 7B\n\nAda Lovelace\nKurt Gödel\nTotal: 2",
      "Name:,Maths\nClass:,7B\n\nPreferred name,Legal surname\nAda,Lovelace\nKurt,Gödel",
      "Rufname;Familienname\nAda;Lovelace\nKurt;Gödel",
      ...["Name of student", "Name des Schülers", "Nombre del alumno", "Alumno/a", "Name (in full)"]
        .map((heading) => `${heading}\nAda Lovelace\nKurt Gödel`),
    ]
  ) assert.deepEqual(namesIn(text), ["Ada Lovelace", "Kurt Gödel"], text);
  for (
    const text of [
      "Name\nLovelace, Ada",
      'Name\n"Lovelace, Ada"',
      "Lovelace, Ada",
      "Name (last, first)\nLovelace, Ada",
      "Nr.;Name, Vorname\n1;Lovelace, Ada",
      '"Last, First",Id\n"Lovelace, Ada",1',
    ]
  ) {
    assert.deepEqual(namesIn(text), ["Lovelace, Ada"], text);
  }
});

Deno.test("a class list that could be misread is refused, with its row", () => {
  for (
    const [text, message] of [
      ["1,Ada Lovelace\n2,Kurt Gödel", /row 1 .*: there are several columns/],
      ["Name,Class\nAda Lovelace,4b\n,4b", /row 3 .*: it has no name/],
      ["Name,Class\nLovelace, Ada,4b", /row 2 .*: it has more cells/],
      ['Name,Class\n"Ada Lovelace,4b\nKurt Gödel,4b', /row 2 .* is a quote left open/],
      ["Ada Lovelace,Pupil\nKurt Gödel,Pupil", /row 2 .*: there are several columns/],
      ["Name\n", /holds no names/],
      ["Ada, Kurt, Emmy", /each name on a line/],
    ]
  ) assert.throws(() => namesIn(text), message);
});

Deno.test("no pupil is taken for a heading, and no number or total for a pupil", () => {
  for (
    const [text, ...names] of [
      ["Name\nMeier, A.\nSchuler, B.\nKoch, C.", "Meier, A.", "Schuler, B.", "Koch, C."],
      ["Name\nSchuler, B.\nKoch, C.", "Schuler, B.", "Koch, C."],
      ["Schuler, B.\nKoch, C.", "Schuler, B.", "Koch, C."],
      ["Meier\nSchuler\nKoch", "Meier", "Schuler", "Koch"],
      ["Name\nChild\nLast\nKoch", "Child", "Last", "Koch"],
      ["Name,Role\nA,Student\nB,Student", "A", "B"],
      ["Student #,Student,Grade\n1001,Pupil A,4\n1002,Pupil B,4", "Pupil A", "Pupil B"],
      ["Level,Name\nsupport,A\nstretch,B\n,C", "A", "B", "C"],
      ["Nº alumno;Alumno\n1;A", "A"],
      ["Nombre,Apellido paterno,Apellido materno\nA.,García,López", "A. García López"],
      ["Name,Score\nPupil A,3\nClass average,3", "Pupil A"],
      ["Name;Note\nA;3\nKlassendurchschnitt;3\nMedia de la clase;3\nHighest score;3", "A"],
      ["Name\nכיתה 12\nطالب 23\nכיתה (B)", "כיתה 12", "طالب 23", "כיתה (B)"],
    ]
  ) assert.deepEqual(namesIn(text), names, text);
});

Deno.test("a doubt is refused with what was seen, and nameColumns settles it", () => {
  for (
    const [text, seen, columns, ...names] of [
      ["Student,Who\n1001,A", /row 2 \("1001 \| A"\): "1001" is no name/, ["who"], "A"],
      ["Vorname,Zuname\nA,B", /"Vorname" and "Zuname"/, ["Zuname", "Vorname"], "B A"],
      ["Nombre,Apellido uno\nA,B", /not clear which/, ["Nombre", "Apellido uno"], "A B"],
      ["Name,Student name\nA,B", /not clear which/, ["Student name"], "B"],
      ["Nom,Classe\nA,4", /row 1 \("Nom,Classe"\)/, ["Nom"], "A"],
      ["Names in my class\nA", /a pupil or a heading/, ["Names in my class"], "A"],
      ["Maths\nName\nA", /row 1 \("Maths"\).*above the headings in row 2/, ["Name"], "A"],
      ["Maths\nStudent\nA", /row 2 .*a pupil or a heading/, ["Student"], "A"],
      ["Names\n\nSchüler\nA", /row 3 .*a pupil or a heading/, ["Schüler"], "A"],
      ["Name\nA\nB Mean", /row 3 .*a pupil or a total/, ["Name"], "A", "B Mean"],
      ["Name\nA\nB\nPage 1", /row 4 .*a pupil or a note/, ["Name"], "A", "B", "Page 1"],
      ["Name\nA\nB\n\nSigned", /row 5 .*a pupil or a note/, ["Name"], "A", "B", "Signed"],
      ["No,Name\n1,A\n2,B\n,All", /row 4 .*a pupil or a note/, ["Name"], "A", "B", "All"],
    ]
  ) {
    assert.throws(() => namesIn(text), seen, text);
    assert.throws(() => namesIn(text), /nameColumns/, text);
    assert.deepEqual(namesIn(text, columns), names, text);
  }
  assert.throws(() => namesIn("Name,Class\nA,4", ["Pupil"]), /no row has "Pupil".*"Name,Class"/);
});

Deno.test("a build says whom it found, and what it passed over", async () => {
  const { summary, warnings } = await buildPlan(
    `seed = 1\n${section({ count: 1, size: 4 })}[worksheets]\nnames = "c.csv"\nnameColumns = "Who"`,
    { files: { "c.csv": "Class 7\nWho,Mark\nA,1\nB,2\nC,3\nTotal,6" }, fonts: await bookFonts() },
  );
  assert.match(summary, /3 pupils, from "A" to "C"/);
  assert.deepEqual(warnings, ['c.csv: passed over row 1 ("Class 7"), row 6 ("Total | 6")']);
});
