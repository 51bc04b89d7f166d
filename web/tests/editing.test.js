// The explorer's editor, and what becomes of edits.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { selectInEditor } from "./browser.js";
import { ROOT, pngOf, shell } from "./program.js";
import { eventually, exploring, pixels, requests, withFriend, write } from "./visitor.js";

const presetText = (name) => readFileSync(join(ROOT, `params/${name}.json`), "utf8");

exploring("edits outlive a reload and a change of world, and can be reset", "?seed=1234", async (visitor) => {
  const before = await visitor.settled();
  const edited = presetText("overworld").replace('"period": 168', '"period": 40');
  await visitor.edit('"period": 168', '"period": 40');
  await visitor.page.reload();
  await visitor.settled(/generate overworld.json /);
  await visitor.waitFor("#undo:disabled ~ #redo:disabled ~ #reset:enabled");
  await visitor.page.select("#world", "island");
  await visitor.settled(/island/);
  await visitor.page.select("#world", "overworld");
  await visitor.settled(/overworld/);
  assert.equal(await visitor.fileText(), edited);

  write({ "overworld.zip": await visitor.download("#saveAll") });
  shell("cmake -E tar xf overworld.zip");
  const command = await visitor.assertShowsItsCommand(/overworld.json/);
  assert.ok(!pixels(pngOf(command)).equals(pixels(pngOf(before))));

  await visitor.click("#reset");
  await visitor.assertShowsItsCommand(/generate overworld --seed/);
  await visitor.click("#undo");
  assert.equal(await visitor.fileText(), edited);
});

exploring("a link carries the edits past the server, and replaces nobody's own", "?seed=1234", async (visitor) => {
  await visitor.settled();
  await visitor.edit('"period": 168', '"period": 40');
  await visitor.settled(/overworld.json/);
  const [map, link] = [await visitor.canvas(), await eventually(async () => (await visitor.link()).match(/.*#edit=.*/)[0])];
  await withFriend("?seed=1", async (friend) => {
    await friend.settled();
    await friend.edit('"period": 168', '"period": 77');
    await friend.go(link);
    await friend.settled(/overworld.json --seed 1234/);
    assert.ok((await friend.canvas()).data.equals(map.data));
    await friend.page.select("#world", "overworld");
    assert.match(await friend.fileText(), /"period": 77/);
    await friend.go(link.slice(0, -300));
    await friend.sees("#toast", /cut short/);
  });
  assert.deepEqual(requests.filter((request) => /edit/.test(request)), []);
});

exploring("a mistake is marked on its line, and the map and its command as old", "?preset=continent&seed=5", async (visitor) => {
  const command = await visitor.settled();
  const lineOf = (text) => presetText("continent").split("\n").findIndex((line) => line.includes(text)) + 1;
  const mistakes = [
    ['"wet > 0.31"', '"wett > 0.31"', /terrain.rules\[12\].where: .*did you mean "wet"/s],
    ['"symmetry": 4}', '"symmetry": 4,}', /remove the comma/],
    ['"longest_bridge": 5,', '"longest_bridge": 5 ', /not valid JSON/],
    ['"lake": 0.018', '"lake": 0.018, "sea": 0.3', /this key is repeated/],
  ];
  for (const [right, wrong, message] of mistakes) {
    await visitor.edit(right, wrong);
    assert.match(await visitor.sees("#faults", message), new RegExp(`^line ${lineOf(right)} `));
    await visitor.sees(".cm-line:has(.cm-lintRange-error)", new RegExp(wrong.replace(/[{}]/g, "\\$&")));
    await visitor.sees("#error", /The map is old/);
    await visitor.sees("#share", /^Old/);
    assert.equal(await visitor.settled(), command);
    assert.notEqual(await visitor.page.$eval("#map", (map) => getComputedStyle(map).filter), "none");
    if (wrong === mistakes.at(-1)[1]) break;
    await visitor.click("#reset");
    await visitor.waitFor("body:not(.old, .loading)");
  }
});

exploring("the schema completes and explains, and numbers can be dragged", "?seed=1234", async (visitor) => {
  await visitor.settled();
  const { keyboard, mouse } = visitor.page;
  const schema = JSON.parse(shell("seedmap schema"));
  const noise = schema.properties.stages.items.allOf.find((kind) => kind.if.properties.kind.const === "noise").then;
  const accept = (choice) => eventually(async () => {
    await visitor.sees(".cm-tooltip-autocomplete [aria-selected]", choice);
    await visitor.press("Tab");
    assert.doesNotMatch(await visitor.text(".cm-tooltip-autocomplete [aria-selected]"), choice);
  });
  await visitor.edit('"stages": [', '"stages": [{"name": "extra", }, ');
  for (let step = 0; step < 3; step++) await visitor.press("ArrowLeft");
  await keyboard.type("kin");
  await accept(/^kind/);
  await keyboard.type("nois");
  await accept(/^noise/);
  await keyboard.type(', "octa');
  await visitor.sees(".cm-completionInfo", new RegExp(`^${noise.properties.octaves.description.slice(0, 20)}`));
  await accept(/^octaves/);
  await keyboard.type("2");
  await visitor.press("Alt+ArrowUp");
  assert.match(await visitor.fileText(), /\[\{"name": "extra", "kind": "noise", "octaves": 3\}, /);
  await visitor.click("#reset");

  await selectInEditor(visitor.page, '"period": 168');
  const key = await visitor.page.evaluate(() => getSelection().getRangeAt(0).getBoundingClientRect().toJSON());
  await mouse.move(key.x + 20, key.y + 6, { steps: 2 });
  await visitor.sees(".cm-tooltip-hover", new RegExp(`^${noise.properties.period.description.slice(0, 20)}`));
  await visitor.drag([key.right - 8, key.y + 6], -80, 0);
  assert.equal(await visitor.fileText(), presetText("overworld").replace('"period": 168', '"period": 148'));
  await visitor.press("Control+z");
  assert.equal(await visitor.fileText(), presetText("overworld"));
});
