// Nothing that was counted as stored is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { STAR_POINT, add, button, choose, count, counted, crashOf, dialog, download, downloadText, drop, editBlack, enter, exportList, file, finds, folder, game, games, has, imported, listed, newFolder, pageTest, press, reference, searchFor, sees, selectCollections, shows, tagAll, until, study } from "./harness.mjs";
import { readDatabase, writeDatabase } from "./database.mjs";

/** Enough bytes for five segments. */
const large = games(0, 1200, 30_000);
const largeAnswer = reference(large).search(STAR_POINT);
const archive = `${newFolder()}/large.tgz`;
execFileSync("tar", ["-czf", archive, "-C", folder("large", large), "."]);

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

for (const [store, nth] of [["originals", 1], ["originals", 3], ["meta", 10]]) {
  pageTest(`a crash at write ${nth} to ${store} keeps what was counted, and dropping again resumes`, async (page, { site, launch, profile }) => {
    const crash = await crashOf(page);
    const hanging = page.waitForEvent("console", (message) => message.text() === "hanging");
    await drop(page, [archive]);
    await hanging;
    const shown = await count(page);
    await crash();
    site.root = "dist";
    execFileSync("rm", ["-rf", `${profile}/Default/Service Worker`, `${profile}/Default/Cache`]);
    const reopened = await launch();
    const kept = await count(reopened);
    assert.ok(kept >= shown && kept < 1200 && kept > 0 === nth > 1, `${shown} shown, ${kept} kept`);
    if (kept > 0) {
      await press(reopened, "Collections");
      await sees(reopened, "Interrupted: drop it again");
    }
    assert.match(await add(reopened, archive, 1200), new RegExp(`Added ${(1200 - kept).toLocaleString("en")} games`));
    assert.equal(await reopened.getByText("Interrupted").count(), 0);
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
  const kept = await count(page);
  assert.ok(kept < 1200);
  assert.match(await imported(page), new RegExp(`^Added ${kept} games`));
  await press(page, "Collections");
  await sees(page, "Interrupted: drop it again");
  await add(page, archive, 1200);
}, { worker: "const post = postMessage; self.postMessage = (message, ...rest) => { if (message?.[1]?.length > 2) for (const end = Date.now() + 500; Date.now() < end; ); post(message, ...rest); };" });

pageTest("two tabs import at once, and each sees the other's games and tags", async (page, { newTab }) => {
  const other = await newTab(page.context());
  await Promise.all([drop(page, [archive]), drop(other, [archive, folder("few", games(1200, 1205))])]);
  for (const tab of [page, other]) await tab.locator(".import [role=alert]").waitFor();
  for (const tab of [page, other]) await counted(tab, 1205);
  // The list follows an import after a short pause, and only listed games are tagged.
  await listed(other, "1,205");
  await choose(other, "More", /^Tag [\d,]+ games?…/);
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
  const [rebuilt, lost] = stored.originals;
  lost[1] = { bytes: "" };
  for (const entry of stored.index) {
    if (entry[0].startsWith(rebuilt[0])) entry[1] = { bytes: btoa("damaged") };
    if (entry[0].startsWith(lost[0])) entry[1] = { bytes: "" };
  }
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
  await study(page, "Saved");
  await sees(page, "My search");
  await press(page, "Editor");
  await has(page, ".files", "draft.sgf*");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

for (const newer of [{ version: 2 }, { manifest: '{"format":3}' }]) {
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

/** Code for a worker that counts, by their names, the calls that it has answered without an error. */
const COUNT_ANSWERS = `
  const [names, post] = [new Map(), postMessage];
  self.done = {};
  // A call is 0, its number and its name. An answer is 0, the same number, and 0 unless it failed.
  const head = (bytes) => {
    const end = bytes.findIndex((byte, at) => at > 0 && byte < 128) + 1;
    return [bytes.slice(0, end).join(), bytes.subarray(end)];
  };
  addEventListener("message", ({ data }) => {
    if (data?.[0]?.[0] !== 0) return;
    const [call, rest] = head(data[0]);
    names.set(call, new TextDecoder().decode(rest.slice(1, 1 + rest[0])));
  });
  self.postMessage = (message, ...more) => {
    if (message?.[0]?.[0] === 0) {
      const [call, rest] = head(message[0]);
      if (rest[0] === 0) done[names.get(call)] = (done[names.get(call)] ?? 0) + 1;
    }
    post(message, ...more);
  };`;

pageTest("several importers and helpers give the same answers", async (page) => {
  const files = games(0, 17_000);
  const path = `${newFolder()}/many.tar`;
  execFileSync("tar", ["-cf", path, "-C", folder("many", files), "."]);
  await add(page, path, 17_000);
  const total = async (counter) => {
    const counts = await Promise.all(page.workers().map((worker) => worker.evaluate((name) => self.done[name] ?? 0, counter).catch(() => 0)));
    return counts.reduce((sum, one) => sum + one, 0);
  };
  await until(async () => (await total("hold_shard")) > 0);
  await page.waitForTimeout(500);
  const before = await total("search_share");
  await searchFor(page, "X=pd&area=kasi");
  await shows(page, reference(files).search(STAR_POINT));
  assert.ok((await total("search_share")) > before, "no helper answered");
}, { worker: `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }); ${COUNT_ANSWERS}` });

pageTest("back up, wipe and restore give the same answers, tags and saved searches", async (page, { launch }) => {
  await add(page, archive, 1200);
  await isWhole(page);
  await choose(page, "More", /^Tag [\d,]+ games?…/);
  await enter(dialog(page), "Tag", "star");
  await choose(page, "More", "Save this search…");
  await page.getByLabel("Name", { exact: true }).fill("My search");
  await press(dialog(page), "Save");
  await press(page, "Collections");
  const backup = await download(page, () => press(page, "Back up everything"));

  const wiped = await launch(newFolder());
  await add(wiped, backup, 1200);
  await isWhole(wiped);
  await study(wiped, "Saved");
  await sees(wiped, "My search");
  await searchFor(wiped, `filter=${encodeURIComponent('{"tags":"star"}')}`);
  await listed(wiped, largeAnswer.games.toLocaleString("en"));
  assert.match(await add(wiped, backup, 1200), /1,200 games already there/);

  const [unpacked, third] = [newFolder(), await launch(newFolder())];
  execFileSync(".tools/test/bin/python", ["-m", "zipfile", "-e", backup, unpacked]);
  await add(third, unpacked, 1200);
  await searchFor(third, `filter=${encodeURIComponent('{"tags":"star"}')}`);
  await listed(third, largeAnswer.games.toLocaleString("en"));
});

pageTest("damaged notes do not keep a player from the games, nor from the other notes", async (page, { site }) => {
  await add(page, folder("club", games(0, 6)), 6);
  await tagAll(page, "kept");
  await editBlack(page, "Ann", "Edited");
  const stored = await readDatabase(page);
  stored.meta.find(([, value]) => value.includes?.("PB[Edited]"))[1] = '{"sgf":';
  await writeDatabase(page, site, stored);
  await sees(page, "are damaged and are left out");
  await press(page.locator(".notices"), "Dismiss");
  await finds(page, { tags: "kept" }, 6);
  await editBlack(page, "Ann", "Again");
  await page.reload();
  await has(page, ".game", "Again");
});

pageTest("Esc and Stop during a change of encoding leave the library whole", async (page) => {
  await add(page, archive, 1200);
  for (const [encoding, stops] of [["Western (windows-1252)", true], ["UTF-8", false]]) {
    await selectCollections(page, "large");
    await press(page, "Encoding and duplicates…");
    await dialog(page).getByLabel("Encoding", { exact: true }).selectOption(encoding);
    await page.workers()[0].evaluate(() => (self.isSlow = true));
    const storing = page.waitForEvent("console", (message) => message.text() === "storing");
    await press(page, "Apply");
    await storing;
    await page.keyboard.press("Escape");
    if (stops) await press(page.getByRole("group", { name: "Reading the files again" }), "Stop");
    await sees(page, stops ? "was stopped" : "The encoding is set");
    await isWhole(page);
    await finds(page, { player: "Ann" }, 400);
  }
  await page.reload();
  await finds(page, { player: "Çelik" }, 1200);
}, { worker: `
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (self.isSlow && this.name === "index") {
      self.isSlow = false;
      console.log("storing");
      for (const end = Date.now() + 2000; Date.now() < end; );
    }
    return put.apply(this, values);
  };` });

pageTest("a collection is removed although the storage is over its quota", async (page, { site }) => {
  await add(page, folder("club", games(0, 50)), 50);
  await add(page, folder("other", games(50, 55)), 55);
  const [session, origin] = [await page.context().newCDPSession(page), new URL(site.url).origin];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium remembers for a while how much room there was.
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.waitForTimeout(2500);
  await page.goto(site.url);
  await selectCollections(page, "club");
  await press(page, "Remove");
  await sees(page, "Removed “club” for good");
  await counted(page, 5);
  await page.reload();
  await counted(page, 5);
});

pageTest("storage that is cleared under an open page is named, and is used again", async (page, { site }) => {
  await add(page, folder("club", games(0, 5)), 5);
  await searchFor(page, "X=pd&area=kasi");
  await searchFor(page, "X=qd&area=kasi");
  await study(page, "Saved");
  await button(page, /^Pin/).first().click();
  const searches = async () => (await readDatabase(page)).papers.filter(([key]) => /^(recent|pinned)/.test(key));
  await until(async () => (await searches()).length === 2);
  const before = await searches();
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(site.url).origin, storageTypes: "indexeddb" });
  await add(page, folder("other", games(5, 8)), 3);
  await sees(page, "has cleared Katachi’s storage");
  await until(async () => (await searches()).length === 2);
  assert.deepEqual(await searches(), before);
  await page.reload();
  await counted(page, 3);
  await press(page, "Collections");
  await sees(page, /Safari deletes .* after seven days/);
});

pageTest("a phone that does not say how much memory it has is not taken for a computer", async (page, { site }) => {
  await add(page, folder("club", games(0, 3)), 3);
  const stored = await readDatabase(page);
  // 700,000 games would take 840 MB.
  const segment = stored.meta.find(([key]) => key.includes("segment/"));
  segment[1] = segment[1].replace('"games":3', '"games":700000');
  await writeDatabase(page, site, stored);
  await sees(page, "“club” does not fit in this device’s memory");
}, {
  userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1",
  worker: "Object.defineProperty(navigator, 'deviceMemory', { value: undefined });",
});

pageTest("the table of moves is exported from one large file", async (page) => {
  const all = Array.from({ length: 3000 }, (_, number) => game(number)).join("");
  await add(page, file("all.sgf", all), 3000);
  await listed(page, "3,000");
  const lines = (await downloadText(page, () => exportList(page, "Table of moves, JSON Lines"))).trimEnd().split("\n");
  assert.equal(lines.length, all.match(/;[BW]\[/g).length);
  assert.ok(JSON.parse(lines.at(-1)));
  await finds(page, { player: "Ann" }, 1000);
});
