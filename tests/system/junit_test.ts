import assert from "node:assert/strict";
import { jsonLines, runProgram, workspace } from "../cli/harness.ts";
import { AWKWARD_TEXT, UNSOLVABLE, WIRES } from "../samples.ts";

Deno.test("an XML parser reads the JUnit report, with true counts, whatever the ids hold", async () => {
  using here = workspace({
    "a&b.jsonl": jsonLines([{ ...WIRES, id: '<é "x">' }, { ...UNSOLVABLE, id: AWKWARD_TEXT }]) +
      "{",
    "many.jsonl": jsonLines(new Array(10_001).fill(WIRES)),
  });
  assert.equal((await here.run("check . --reporter junit -o report.xml")).code, 2);
  const ask = async (xpath) => {
    const { code, out, err } = await runProgram("xmllint", ["--xpath", xpath, "report.xml"], {
      cwd: here.dir,
    });
    assert.equal(code, 0, err);
    return out.trim();
  };
  assert.equal(await ask("string(//testcase/@name)"), 'puzzle 1: <é "x">');
  assert.equal(await ask("concat(count(//testcase), '/', sum(//@tests))"), "10004/10004");
  assert.equal(
    await ask("concat(count(//failure), sum(//@failures), count(//error), sum(//@errors))"),
    "1111",
  );
  assert.equal(await ask("string(//testcase[failure]/@line)"), "2");
});
