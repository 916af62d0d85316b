import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { catalogueOf, generate, InputError, parseCatalogue, renderSvg, solve } from "../../mod.ts";
import { allMessages } from "../../src/catalogues.ts";
import FIRST_MESSAGES from "../../src/first_messages.json" with { type: "json" };
import { validateCatalogue, whyUnfit } from "../../src/toolkit/i18n/catalogue.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { PROJECT, workspace } from "../cli/harness.ts";
import { ROBOTS } from "../samples.ts";

const ENGLISH = catalogueOf("en");
const edited = (changes, language = "fr") =>
  JSON.stringify({ language, messages: { ...ENGLISH.messages, ...changes } });

Deno.test("every message has German and Spanish, valid and with no placeholder of their own", () => {
  const faults = allMessages().flatMap((message) =>
    ["en", "de", "es"].flatMap((code) => {
      const fault = whyUnfit(message[code], message);
      return fault ? `${message.id} ${code}: ${fault}` : [];
    })
  );
  assert.deepEqual(faults, []);
});

Deno.test("the catalogue has every topic in the source, and no id twice", () => {
  const ids = allMessages().map(({ id }) => id);
  assert.deepEqual(ids.filter((id, at) => ids.indexOf(id) !== at), []);
  const topics = readdirSync(`${PROJECT}src`, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [
      ...readFileSync(`${PROJECT}src/${path}`, "utf8").matchAll(/defineMessages\(\s*"([^"]+)"/g),
    ]).map(([, topic]) => topic);
  assert.deepEqual(new Set(ids.map((id) => id.replace(/\.\w+$/, ""))), new Set(topics));
});

Deno.test("each fault of a catalogue is named", () => {
  const [withValue] = Object.entries(ENGLISH.messages).find(([, text]) => /\{\w+\}/.test(text));
  for (
    const [text, message] of [
      [edited({ "grade.easy": undefined }), /^"grade.easy": this message is missing$/],
      [edited({ "grade.easy": undefined, "grade.eazy": "x" }), /did you mean "grade.easy"/],
      [edited({ "grade.easy": "{" }), /"grade.easy": it is not valid ICU/],
      [edited({ "grade.easy": 3, "grade.hard": " " }), /"grade.easy": expected.*"grade.hard"/],
      [edited({ [withValue]: "{n, plural, one {x}}" }), /missing other clause/],
      [edited({ [withValue]: "{nom}" }), /unknown placeholder \{nom\}/],
      [edited({ [withValue]: "{n, date}" }), /unknown format/],
      [edited({}, "fr_FR"), /language: expected a language tag/],
      ['{"language": "fr", "messages": {}}', /; and \d+ more$/],
      ["[]", /expected a JSON object/],
      ['{"language":\n "fr" x}', /line 2/],
    ]
  ) {
    assert.throws(() => parseCatalogue(text), { name: "InputError", message });
  }
});

Deno.test("a case that has been translated is named, and one that is added is let be", () => {
  const message = { id: "m", en: "{side, select, up {a} other {b}} {n, number}" };
  assert.match(whyUnfit("{side, select, haut {a} other {b}}", message), /unknown case "haut"/);
  assert.match(whyUnfit("{n, plural, un {a} other {b}}", message), /unknown case "un"/);
  const finer = "{side, select, up {a} left {c} other {{n, plural, =0 {} few {#} other {#}}}}";
  assert.equal(whyUnfit(finer, message), undefined);
});

Deno.test("a language's own catalogue speaks as its code does", () => {
  const puzzles = [generate({ size: 5, seed: 1 }), ROBOTS];
  const spoken = (lang) => [
    puzzles.map((puzzle) => solve(puzzle, { explain: true, lang })),
    renderSvg(puzzles, { lang }).pages,
  ];
  const german = spoken("de");
  assert.deepEqual(spoken(parseCatalogue(JSON.stringify(catalogueOf("de")))), german);
  spoken("en").forEach((english, at) => assert.notDeepEqual(english, german[at]));
});

Deno.test("the library refuses a language that it cannot speak", () => {
  const broken = JSON.parse(edited({ "grade.easy": "{" }));
  for (const lang of ["fr", null, 3, {}, { language: "fr", messages: {} }, broken]) {
    assert.throws(() => renderSvg(ROBOTS, { lang }), InputError);
  }
});

Deno.test("a catalogue that is written out and edited reaches each command and worker", async () => {
  using here = workspace({ "p.json": [ROBOTS, ROBOTS], "bad.json": edited({ "grade.easy": "{" }) });
  await here.run("catalogue fr -o fr.json");
  const { language, messages } = JSON.parse(here.read("fr.json"));
  assert.deepEqual([language, messages], ["fr", ENGLISH.messages]);
  for (const id in messages) messages[id] = `zut ${messages[id]}`;
  here.write("fr.json", `\ufeff${JSON.stringify({ language, messages })}`);
  for (const command of ["solve --explain --jobs 2", "render-svg", "play"]) {
    const { code, out } = await here.run(`${command} p.json --lang fr.json`);
    assert.deepEqual([code, out.includes("zut")], [0, true]);
  }
  const { code, err } = await here.run("render-pdf missing.json --lang bad.json");
  assert.equal(code, 2);
  assert.match(err, /^gridpress: Cannot use the catalogue bad.json: "grade.easy": [^\n]*\n$/);
  assert.match((await here.run("play p.json --lang fr")).err, /give en, de, es, or translate/);
});

const STORED = readFileSync(`${PROJECT}fixtures/catalogues/release-2-es.json`, "utf8");

Deno.test("a catalogue stored with release 2 serves, with one warning at most", async () => {
  const { messages } = JSON.parse(STORED);
  assert.deepEqual(Object.keys(FIRST_MESSAGES), Object.keys(messages));
  const isBehind = allMessages().some(({ id }) => !(id in messages));
  using here = workspace({ "p.json": ROBOTS, "es.json": STORED.replace('"Fácil"', '"Sencillo"') });
  const { code, out, err } = await here.run("render-svg p.json --lang es.json");
  assert.deepEqual([code, out.includes("Sencillo")], [0, true]);
  if (isBehind) assert.match(err, /^[^\n]*lacks \d+ newer messages?, [^\n]* Spanish [^\n]*\n$/);
});

Deno.test("a message that has been added, dropped or changed is said in gridpress's words", () => {
  const message = (id, en) => ({ id, en, de: `de: ${en}`, es: "" });
  const first = { kept: [], dropped: [], renamed: ["n"], widened: ["way", "way=up"] };
  const wanted = [
    message("kept", "Kept"),
    message("added", "{n, plural, one {# move} other {# moves}}"),
    message("renamed", "{count}"),
    message("widened", "{way, select, up {up} aslant {aslant} other {down}}"),
  ];
  const messages = {
    kept: "Gardé",
    dropped: "Ôté",
    renamed: "{n}",
    widened: "{way, select, up {haut} other {bas}}",
  };
  const said = (language) => {
    const speaker = createSpeaker(validateCatalogue({ language, messages }, wanted, first));
    return wanted.map((message) => speaker.say(message, { n: 0, count: 2, way: "aslant" }));
  };
  assert.deepEqual(said("fr"), ["Gardé", "0 moves", "2", "aslant"]);
  assert.deepEqual(said("de-AT"), ["Gardé", "de: 0 moves", "de: 2", "de: aslant"]);
});

Deno.test("a placeholder lost to an apostrophe, and text as a number, are refused", () => {
  const message = { id: "m", en: "{title} {row} {n, plural, other {#}}" };
  for (const text of ["l'{title}", "l'{title} d'or", "{n, plural, other {d'# d'or}}"]) {
    assert.match(whyUnfit(text, message), /an apostrophe turns/, text);
  }
  for (const text of ["{title, number}", "{title, plural, other {#}}"]) {
    assert.match(whyUnfit(text, message), /\{title\} is text/, text);
  }
  for (const text of ["l'or {title}", "l''{title}", "'{'{title}'}'", "{row, number} {n, number}"]) {
    assert.equal(whyUnfit(text, message), undefined, text);
  }
});
