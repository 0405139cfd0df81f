// What any release stored opens whole. `tests/fixtures/make.mjs` says what the fixtures hold.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { add, button, counted, crashOf, dialog, finds, has, listed, pageTest, press, searchFor, sees, study } from "./harness.mjs";
import { readDatabase, writeDatabase } from "./database.mjs";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

async function isWhole(page, { hasMessages = true } = {}) {
  await counted(page, 6);
  await finds(page, { tags: "kept" }, 6);
  await has(page, ".game", /Edited.*✎/);
  await has(page, ".game", "Corrected");
  await finds(page, { player: "Ann" }, 3);
  await press(page, "Editor");
  await has(page, ".files", "three.sgf*");
  await press(page, "Save");
  await sees(page, "Saved in the library");
  await finds(page, { player: "Drafted" }, 1);
  await press(page, "Collections");
  await button(page, "Take back 1 decision").waitFor();
  if (hasMessages) {
    await button(page.getByRole("row", { name: "club" }), /message/).click();
    await sees(dialog(page), "broken.sgf");
    await press(dialog(page), "Close");
  }
  await page.getByLabel("Search chinese").click();
  await counted(page, 7);
  await finds(page, { player: "赵清和" }, 1);
  await study(page, "Saved");
  await button(page, /^Club games/).click();
  await listed(page, 6);
}

for (const name of ["format-1-whole", "format-2"]) {
  pageTest(`${name} opens whole`, async (page, { site }) => {
    await writeDatabase(page, site, fixture(name));
    await isWhole(page);
    await page.reload();
    await counted(page, 7);
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  pageTest(`the backup of ${name} is restored whole`, async (page) => {
    await add(page, resolve(`tests/fixtures/${name}-backup.zip`), 6);
    // A backup has no file that was refused.
    await isWhole(page, { hasMessages: false });
  });
}

pageTest("a backup of format 1 doubles nothing in the library that it was made of", async (page, { site }) => {
  await writeDatabase(page, site, fixture("format-1-whole"));
  await counted(page, 6);
  assert.match(await add(page, resolve("tests/fixtures/format-1-whole-backup.zip"), 6), /^No games were added/);
  await isWhole(page);
});

pageTest("a link of release 0.1 opens its game", async (page, { site }) => {
  const stored = fixture("format-1-whole");
  const { games } = JSON.parse(stored.meta.find(([key]) => key === "notes")[1]);
  const { number, fingerprint } = games[1]["club/three.sgf"].find((note) => note.edit);
  await writeDatabase(page, site, stored);
  await counted(page, 6);
  await searchFor(page, "");
  await page.goto(`${site.url}#game=${encodeURIComponent(JSON.stringify([{ collection: 1, path: "club/three.sgf", number, fingerprint }, 7]))}`);
  await has(page, ".editor", /Move 7 .*Edited/s);
});

pageTest("damaged notes of format 1 are put aside, and the games open", async (page, { site }) => {
  const stored = fixture("format-1-whole");
  stored.meta.find(([key]) => key === "notes")[1] = "";
  await writeDatabase(page, site, stored);
  await sees(page, "are damaged and are left out");
  await counted(page, 6);
});

/** Code for the worker that hangs in the first transaction that does so to a key of a store. */
const hangAt = (method, store, key) => `
  const act = IDBObjectStore.prototype.${method};
  IDBObjectStore.prototype.${method} = function (...values) {
    const request = act.apply(this, values);
    if (this.name === "${store}" && String(values.at(-1)).startsWith("${key}")) { console.log("hanging"); for (;;); }
    return request;
  };`;

for (const [step, ...write] of [
  ["drops the old index", "delete", "index", ""],
  ["converts the manifest", "put", "meta", "manifest"],
  ["builds the index", "put", "index", ""],
  ["converts the notes", "delete", "meta", "notes"],
]) {
  pageTest(`a crash while the migration ${step} loses nothing`, async (page, { site, launch, profile }) => {
    const crash = await crashOf(page);
    await Promise.all([page.waitForEvent("console", (message) => message.text() === "hanging"), writeDatabase(page, site, fixture("format-1-whole"))]);
    await crash();
    site.root = "dist";
    for (const cache of ["Service Worker", "Cache"]) rmSync(`${profile}/Default/${cache}`, { recursive: true, force: true });
    const reopened = await launch();
    await isWhole(reopened);
    assert.ok((await readDatabase(reopened)).meta.every(([key]) => key !== "notes"));
  }, { worker: hangAt(...write) });
}
