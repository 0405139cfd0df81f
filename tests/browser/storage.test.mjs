// Nothing that was counted as stored is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { STAR_POINT, add, choose, counted, dialog, download, drop, enter, folder, games, has, listed, newFolder, pageTest, press, reference, searchFor, sees, shows } from "./harness.mjs";
import { readDatabase, writeDatabase } from "./database.mjs";

/** Enough bytes for about a dozen chunks. */
const large = games(0, 1200, 30_000);
const largeAnswer = reference(large).search(STAR_POINT);
const archive = `${newFolder()}/large.tgz`;
execFileSync("tar", ["-czf", archive, "-C", folder("large", large), "."]);

const count = async (page) => Number((await page.getByRole("status", { name: "Library" }).filter({ hasText: /game/ }).innerText()).replace(/\D/g, ""));

async function isWhole(page) {
  await searchFor(page, "X=pd&area=kasi");
  await shows(page, largeAnswer);
}

/** Code for the worker that does something at the nth write to a store. */
const atWrite = (store, nth, code) => `
  const put = IDBObjectStore.prototype.put;
  let writes = 0;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    if (this.name === "${store}" && ++writes === ${nth}) { ${code} }
    return request;
  };`;
const HANG = 'console.log("hanging"); for (;;);';

for (const [store, nth] of [["originals", 1], ["index", 4], ["meta", 8]]) {
  pageTest(`a crash at write ${nth} to ${store} keeps what was counted, and dropping again resumes`, async (page, { site, launch, profile }) => {
    const hanging = page.waitForEvent("console", (message) => message.text() === "hanging");
    await drop(page, [archive]);
    await hanging;
    const shown = await count(page);
    await Promise.all([page.context().waitForEvent("close"), execFileSync("pkill", ["-9", "-f", "--", `--user-data-dir=${profile}`])]);
    site.root = "dist";
    execFileSync("rm", ["-rf", `${profile}/Default/Service Worker`, `${profile}/Default/Cache`]);
    const reopened = await launch();
    const kept = await count(reopened);
    assert.ok(kept >= shown && kept < 1200 && kept > 0 === nth > 1, `${shown} shown, ${kept} kept`);
    assert.match(await add(reopened, archive, 1200), new RegExp(`Added ${(1200 - kept).toLocaleString("en")} games`));
    await isWhole(reopened);
  }, { worker: atWrite(store, nth, HANG) });
}

pageTest("a full disk stops the import with a message and leaves the library whole", async (page, { site }) => {
  const [session, origin] = [await page.context().newCDPSession(page), new URL(site.url).origin];
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { usage } = await page.evaluate(() => navigator.storage.estimate());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 600_000 });
  await drop(page, [archive]);
  await sees(page, /disk is full/);
  const kept = await count(page);
  assert.ok(kept < 1200);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await counted(page, kept);
  await add(page, archive, 1200);
  await isWhole(page);
});

pageTest("an import can be stopped", async (page) => {
  await drop(page, [archive]);
  await page.getByRole("status", { name: "Library" }).filter({ hasText: /^[1-9]/ }).waitFor();
  await press(page.locator(".import"), "Stop");
  await sees(page, "Stopped; drop the same files again");
  assert.ok((await count(page)) < 1200);
  await press(page, "Dismiss");
  await add(page, archive, 1200);
}, { worker: "const post = postMessage; self.postMessage = (message, ...rest) => { if (message?.[1]?.length === 2) for (const end = Date.now() + 300; Date.now() < end; ); post(message, ...rest); };" });

pageTest("two tabs import at once, and each sees the other's games and tags", async (page, { newTab }) => {
  const other = await newTab(page.context());
  await Promise.all([drop(page, [archive]), drop(other, [archive, folder("few", games(1200, 1205))])]);
  for (const tab of [page, other]) await tab.locator(".import [role=alert]").waitFor();
  for (const tab of [page, other]) await counted(tab, 1205);
  // The list follows an import after a short pause, and only listed games are tagged.
  await listed(other, "1,205");
  await choose(other, "More", "Tag all these games…");
  await enter(dialog(other), "Tag", "shared");
  await page.getByRole("img", { name: "Tagged" }).first().waitFor();
});

pageTest("a dead worker is restarted", async (page) => {
  await add(page, archive, 1200);
  await page.workers()[0].evaluate(() => setTimeout(close));
  await sees(page, "has been restarted");
  await isWhole(page);
});

pageTest("a damaged index is rebuilt, and damaged originals are mended by dropping them again", async (page, { site }) => {
  await add(page, archive, 1200);
  const stored = await readDatabase(page);
  stored.index[0][1] = { bytes: btoa("damaged") };
  stored.originals[1][1] = stored.index[1][1] = { bytes: "" };
  await writeDatabase(page, site, stored);
  await sees(page, "has been rebuilt");
  await sees(page, "stored games are damaged");
  assert.ok((await count(page)) < 1200);
  await add(page, archive, 1200);
  await page.reload();
  await isWhole(page);
  assert.equal(await page.getByRole("alert").count(), 0);
});

const fixture = () => JSON.parse(readFileSync("tests/fixtures/format-1.json", "utf8"));

pageTest("a library of stored format 1 opens whole", async (page, { site }) => {
  await writeDatabase(page, site, fixture());
  await counted(page, 6);
  await has(page, ".game", /Edited name.*✎/);
  await searchFor(page, `filter=${encodeURIComponent('{"tags":"kept"}')}`);
  await listed(page, 6);
  await press(page, "Saved");
  await sees(page, "My search");
  await press(page, "Editor");
  await has(page, ".files", "draft.sgf*");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

for (const newer of [{ version: 2 }, { manifest: '{"format":2}' }]) {
  pageTest(`data from a newer version is left untouched: ${Object.keys(newer)}`, async (page, { site }) => {
    const stored = fixture();
    stored.meta.find(([key]) => key === "manifest")[1] = newer.manifest ?? "{}";
    await writeDatabase(page, site, stored, newer.version);
    await sees(page, "comes from a newer version");
    await add(page, folder("club", games(0, 3)), 3);
    assert.deepEqual(await readDatabase(page), stored);
  });
}

pageTest("without IndexedDB it works in memory and says so", async (page) => {
  await sees(page, "working in memory");
  await add(page, archive, 1200);
  await isWhole(page);
}, { worker: "Object.defineProperty(self, 'indexedDB', { value: undefined });" });

pageTest("what does not fit in memory is named, and the page stays usable", async (page) => {
  await add(page, folder("first", games(0, 100)), 100);
  assert.match(await add(page, folder("second", games(100, 200)), 100), /do not fit in this device’s memory/);
  await press(page, "Collections");
  await page.getByLabel("Search first").uncheck();
  await counted(page, 0);
  await add(page, folder("second", games(100, 200)), 100);
  await page.getByLabel("Search first").check();
  await sees(page, "“first” does not fit in this device’s memory");
}, { worker: "Object.defineProperty(navigator, 'deviceMemory', { value: 0.0006 });" });

pageTest("several importers and helpers give the same answers", async (page) => {
  const files = games(0, 17_000);
  const path = `${newFolder()}/many.tar`;
  execFileSync("tar", ["-cf", path, "-C", folder("many", files), "."]);
  await add(page, path, 17_000);
  while (page.workers().length < 2) await page.waitForEvent("worker");
  await page.waitForTimeout(1500);
  await searchFor(page, "X=pd&area=kasi");
  await shows(page, reference(files).search(STAR_POINT));
}, { worker: "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });" });

pageTest("back up, wipe and restore give the same answers, tags and saved searches", async (page, { launch }) => {
  await add(page, archive, 1200);
  await isWhole(page);
  await choose(page, "More", "Tag all these games…");
  await enter(dialog(page), "Tag", "star");
  await choose(page, "More", "Save this search…");
  await page.getByLabel("Name", { exact: true }).fill("My search");
  await press(dialog(page), "Save");
  await press(page, "Collections");
  const backup = await download(page, () => press(page, "Back up everything"));

  const wiped = await launch(newFolder());
  await add(wiped, backup, 1200);
  await isWhole(wiped);
  await press(wiped, "Saved");
  await sees(wiped, "My search");
  await searchFor(wiped, `filter=${encodeURIComponent('{"tags":"star"}')}`);
  await listed(wiped, largeAnswer.games.toLocaleString("en"));
  assert.match(await add(wiped, backup, 1200), /1,200 files already there/);

  const [unpacked, third] = [newFolder(), await launch(newFolder())];
  execFileSync(".tools/test/bin/python", ["-m", "zipfile", "-e", backup, unpacked]);
  await add(third, unpacked, 1200);
  await searchFor(third, `filter=${encodeURIComponent('{"tags":"star"}')}`);
  await listed(third, largeAnswer.games.toLocaleString("en"));
});
