import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, settle } from "../../support/page.js";

const document = openPage();
const { Saver } = await import("/static/diplomacy/sheet/saving.js");
const { Refused, Unreachable } = await import("/static/site/request.js");

function sheet({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const field = document.createElement("textarea");
  const [saves, states] = [[], []];
  const saver = new Saver(field, {
    save: (text, touches) =>
      new Promise((resolve, reject) => saves.push({ text, touches, resolve, reject })),
    onSaved() {},
    onState: (state) => states.push(state),
  });
  const type = (text) => Object.assign(field, { value: text }).dispatchEvent(new Event("input"));
  const wait = (ms) =>
    settle()
      .then(() => mock.timers.tick(ms))
      .then(settle);
  return { field, saver, saves, states, type, wait };
}

test("typing is saved once, after a pause", async (context) => {
  const { saves, states, type, wait } = sheet(context);
  type("A Par");
  type("A Par H");
  await wait(400);
  saves[0].resolve({ text: "A Par H" });
  await settle();

  assert.deepEqual(
    saves.map(({ text }) => text),
    ["A Par H"],
  );
  assert.equal(states.at(-1), "saved");
});

test("an answer never overwrites what was typed meanwhile", async (context) => {
  const { field, saver, saves, type, wait } = sheet(context);
  saver.touch({ give: "FRANCE A PAR H" });
  await wait(0);
  type("F Bre H");
  saves[0].resolve({ text: "A Par H" });
  await settle();

  assert.equal(field.value, "F Bre H");
  assert.deepEqual([saves[1].text, saves[1].touches], ["F Bre H", [{ give: "FRANCE A PAR H" }]]);
});

test("a save that got no answer is tried again, and one that was refused is not", async (context) => {
  const { saver, saves, states, wait } = sheet(context);
  saver.touch({ give: "FRANCE A PAR H" });
  await wait(0);
  saves[0].reject(new Unreachable());
  await wait(3000);
  saves[1].reject(new Refused(409, { code: "phase_ended", message: "" }));
  await wait(60_000);

  assert.deepEqual(
    saves.map(({ touches }) => touches.length),
    [1, 1],
  );
  assert.equal(states.at(-1), "unsaved");
});

test("a late answer does not land on the next phase's sheet", async (context) => {
  const { field, saver, saves, wait } = sheet(context);
  saver.touch({ give: "FRANCE A PAR H" });
  await wait(0);
  saver.reset();
  saves[0].resolve({ text: "A Par H" });
  await settle();

  assert.equal(field.value, "");
  assert.equal(saver.isBehind, false);
});
