// Work that must not be lost: long jobs, drafts, what notices can take back, and stored settings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { add, answered, button, choose, click, counted, dialog, download, downloadText, enter, exportList, folder, game, games, has, openGame, pageTest, press, sees, treeForm, until, study } from "./harness.mjs";

const comment = (page) => page.getByLabel("Comment", { exact: true });
const card = (page, doing) => page.getByRole("group", { name: doing });
const asksBeforeLeaving = (page) => page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));

const settled = (page) => until(async () => !(await asksBeforeLeaving(page)));

/** Holds back the page's calls of that name. Gives the function that lets them go. */
async function hold(page, call) {
  await page.evaluate((call) => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...values) {
      if (new TextDecoder().decode(values[0][0].slice(0, 40)).includes(call)) held.push(() => post.apply(this, values));
      else post.apply(this, values);
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  }, call);
  return () => page.evaluate(() => window.release());
}

/** The page's stored entries, after these have been put among them. */
const entries = (page, added = {}) =>
  page.evaluate(async (added) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await result(indexedDB.open(name));
    const store = database.transaction("papers", "readwrite").objectStore("papers");
    for (const [key, value] of Object.entries(added)) store.put(JSON.stringify(value), key);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  }, added);
const draftKeys = async (page) => Object.keys(await entries(page)).filter((key) => key.startsWith("draft"));

pageTest("a backup and an export go on when their screens are left, and can be stopped", async (page) => {
  await add(page, folder("club", games(0, 6)), 6);
  let release = await hold(page, "back_up");
  await press(page, "Collections");
  await press(page, "Back up everything");
  await press(page, "Search");
  await card(page, "Backing up").waitFor();
  assert.ok(await asksBeforeLeaving(page));
  assert.match(await download(page, release), /katachi-backup-.*\.zip$/);
  await sees(page, "The backup is ready");
  assert.ok(!(await asksBeforeLeaving(page)));

  release = await hold(page, "export");
  await exportList(page, "One SGF collection");
  await press(page, "Settings");
  await press(card(dialog(page), "Exporting"), "Stop");
  await sees(page, "Exporting was stopped");
  await press(page, "Close");
  await release();

  release = await hold(page, "export");
  await exportList(page, "One SGF collection");
  await press(page, "Editor");
  assert.equal((await downloadText(page, release)).match(/PW\[/g).length, 6);
});

pageTest("a tree that is grown after its screen was left opens without taking the user away", async (page) => {
  const release = await hold(page, "grow_tree");
  await treeForm(page);
  await press(page, "Grow the tree");
  await press(page, "Collections");
  await release();
  await sees(page, "Tree.sgf is open in the editor");
  await sees(page, "Storage and backup");
  await press(page, "Editor");
  await has(page, ".files", "Tree.sgf*");
});

pageTest("a downloaded file keeps its draft until it is closed", async (page) => {
  await openGame(page, "(;B[aa])", "mine.sgf");
  const release = await hold(page, "put_page_entry");
  await comment(page).fill("kept");
  assert.ok(await asksBeforeLeaving(page));
  await release();
  await download(page, () => press(page, "Save"));
  await settled(page);
  await page.reload();
  await has(page, ".file", /mine\.sgf\s*downloaded/);
  assert.equal(await comment(page).inputValue(), "kept");
  await press(page, "Close mine.sgf");
  await until(async () => (await draftKeys(page)).length === 0);
});

const REFUSE_DRAFTS = `
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (!self.hasRoom && String(key).startsWith("draft/")) throw new DOMException("full", "QuotaExceededError");
    return put.call(this, value, key);
  };`;

pageTest("a draft that could not be stored says so, asks before leaving, and is tried again", async (page) => {
  await press(page, "Editor");
  await click(page, "pd");
  await has(page, ".file", "not stored");
  assert.ok(await asksBeforeLeaving(page));
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => (self.hasRoom = true))));
  await settled(page);
  assert.doesNotMatch(await page.locator(".files").innerText(), /not stored/);
  await page.reload();
  await has(page, ".place", "Move 1 · Q16");
}, { worker: REFUSE_DRAFTS });

pageTest("every discarded file keeps its own way back", async (page) => {
  await press(page, "Editor");
  for (let number = 0; number < 6; number++) {
    await comment(page).fill(`file ${number}`);
    await press(page, "Close Untitled.sgf");
  }
  const undo = button(page.locator(".notices"), "Undo");
  assert.equal(await undo.count(), 6);
  await undo.first().click();
  assert.equal(await comment(page).inputValue(), "file 0");
});

const bin = (page) => page.getByRole("region", { name: "Recently deleted" });
const binned = (page, text) => bin(page).getByRole("listitem").filter({ hasText: text });

pageTest("closed files, deleted games and searches, and removed collections are fetched after a reload", async (page) => {
  await add(page, folder("club", games(0, 3)), 3);
  await choose(page, "More", "Save this search…");
  await dialog(page).getByLabel("Name").fill("my search");
  await press(dialog(page), "Save");
  await study(page, "Saved");
  await press(page, "Delete my search");
  await sees(page, "Deleted “my search”");
  await openGame(page, "(;GN[one]C[deleted])(;GN[two])", "both.sgf");
  await press(page, "Games in file");
  await press(page, "Delete game 1");
  await comment(page).fill("closed");
  await press(page, "Close both.sgf");
  await press(page, "Collections");
  await page.getByLabel("Select club").check();
  await press(page, "Remove");
  await sees(page, "Removed “club”");
  await until(async () => (await draftKeys(page)).length === 0);
  await page.reload();

  await press(binned(page, "Removed collection of 3 games"), "Restore");
  await counted(page, 3);
  await press(binned(page, "Saved search"), "Restore");
  for (const [item, text] of [["Closed file", "closed"], ["Game deleted from a file", "deleted"]]) {
    await press(binned(page, item), "Restore");
    assert.equal(await comment(page).inputValue(), text);
    await press(page, "Collections");
  }
  await binned(page, "").first().waitFor({ state: "detached" });
  await study(page, "Saved");
  await button(page, "Delete my search").waitFor();
});

pageTest("recently deleted work is deleted for good singly or all at once", async (page) => {
  await press(page, "Editor");
  for (const text of ["one", "two", "three"]) {
    await comment(page).fill(text);
    await press(page, "Close Untitled.sgf");
  }
  await settled(page);
  await page.reload();
  await press(page, "Collections");
  await until(async () => (await binned(page, "Untitled.sgf").count()) === 3);
  await button(bin(page), "Delete for good").first().dblclick({ delay: 100 });
  await sees(page, "Deleted “Untitled.sgf” for good");
  await until(async () => (await binned(page, "Untitled.sgf").count()) === 2);
  await press(bin(page), "Empty");
  await binned(page, "").first().waitFor({ state: "detached" });
});

pageTest("a closed file keeps its draft until the bin has it", async (page) => {
  await openGame(page, "(;B[aa])", "mine.sgf");
  await comment(page).fill("kept");
  await settled(page);
  await hold(page, "put_in_bin");
  await press(page, "Close mine.sgf");
  assert.ok(await asksBeforeLeaving(page));
  await page.reload();
  await has(page, ".files", "mine.sgf*");
});

pageTest("work that the bin refuses stays open", async (page) => {
  await openGame(page, "(;GN[one])(;GN[two])", "mine.sgf");
  await press(page, "Games in file");
  await press(page, "Delete game 1");
  await sees(page, "The game stays");
  await button(page, "1. one").waitFor();
  await press(page, "Close mine.sgf");
  await sees(page, "mine.sgf stays open");
  await settled(page);
  assert.equal((await draftKeys(page)).length, 1);
  await press(page, "Close it for good");
  await until(async () => (await draftKeys(page)).length === 0);
}, { worker: REFUSE_DRAFTS.replace("draft/", "binned/") });

pageTest("a tag shows without waiting for a search", async (page) => {
  await add(page, folder("club", games(0, 3)), 3);
  await has(page, ".games [role=rowgroup]", "Ann");
  await page.getByRole("cell", { name: "Ann" }).click();
  await hold(page, "search");
  await press(page, "Tag…");
  await enter(dialog(page), "Tag", "ko");
  await button(page, "Remove the tag ko").waitFor();
});

pageTest("a double click deletes one game", async (page) => {
  await openGame(page, "(;GN[one])(;GN[two])(;GN[three])");
  await press(page, "Games in file");
  await button(page, "Delete game 1").dblclick({ delay: 50 });
  assert.deepEqual(await page.locator(".saved [aria-pressed]").allInnerTexts(), ["1. two", "2. three"]);
  await press(page.locator(".notices"), "Undo");
  await button(page, "1. one").waitFor();
});

pageTest("a double click decides one pair of duplicates", async (page) => {
  const longer = (number) => game(number).replace(/\)\s*$/, ";B[];W[])");
  await add(page, folder("club", { "a.sgf": game(1), "b.sgf": longer(1), "c.sgf": game(2), "d.sgf": longer(2) }), 4);
  await press(page, "Collections");
  await press(page, "Review possible duplicates");
  await button(page, "The same game").hover();
  await page.mouse.down();
  await page.mouse.up();
  await sees(page, "Pair 1 of the 1 left");
  await button(page, "The same game").dispatchEvent("click", { detail: 2 });
  await press(page, "Close");
  await page.reload();
  await button(page, "Take back 1 decision").waitFor();
});

pageTest("Undo takes back its own decision, and decisions that were taken back can be restored", async (page) => {
  const longer = (number) => game(number).replace(/\)\s*$/, ";B[];W[])");
  await add(page, folder("club", Object.fromEntries([1, 2, 3].flatMap((at) => [[`${at}a.sgf`, game(at)], [`${at}b.sgf`, longer(at)]]))), 6);
  await press(page, "Collections");
  await press(page, "Review possible duplicates");
  for (const left of [3, 2, 1]) {
    await sees(page, `Pair 1 of the ${left} left`);
    await press(page, "The same game");
  }
  await sees(page, "No games wait");
  await button(dialog(page), "Undo").first().click();
  await sees(page, "Pair 1 of the 1 left");
  await page.reload();
  await press(page, "Take back 2 decisions");
  await press(binned(page, "2 decisions taken back"), "Restore");
  await button(page, "Take back 2 decisions").waitFor();
});

pageTest("a large collection is stored once, and its draft holds only what changed", async (page) => {
  await openGame(page, Array.from({ length: 300 }, (_, number) => game(number, 5000).replace("GC[", `GN[${number}]GC[`)).join(""));
  await press(page, "Games in file");
  await press(page, "Delete game 2");
  await press(page, "Move game 3 up");
  await comment(page).fill("changed");
  await settled(page);
  const stored = await entries(page);
  assert.ok(stored[Object.keys(stored).find((key) => key.startsWith("draft/"))].length < 10_000);
  await page.reload();
  await has(page, ".files", "game.sgf*");
  assert.equal(await comment(page).inputValue(), "changed");
  const sgf = readFileSync(await download(page, () => press(page, "Save")), "utf8");
  assert.deepEqual([...sgf.matchAll(/GN\[(\d+)\]/g)].map((match) => Number(match[1])), [0, 3, 2, ...Array.from({ length: 296 }, (_, at) => at + 4)]);
  await press(page, "Close game.sgf");
  await until(async () => (await draftKeys(page)).length === 0);
});

pageTest("the settings and drafts of release 0.1 load whole", async (page) => {
  await entries(page, {
    settings: { theme: "dark", columns: ["Event", "Gone"], buttons: ["Gone", "Ten moves later"], keys: { Gone: "Q", "Ten moves later": "J" } },
    "draft/7": { name: "old.sgf", sgf: "(;GN[one])(;GN[two];B[pd];W[dp])", origin: null, place: [1, 1] },
    "draft/6": { name: "odd.sgf", sgf: "(;GN[odd])", origin: { unheard: "of" }, place: [0, 0] },
    "draft-parts/8": 1,
    "draft-part/8/00000": ["(;GN[of no draft])"],
  });
  await page.reload();
  await page.locator("html[data-theme=dark]").waitFor();
  await answered(page);
  assert.deepEqual(await page.getByRole("table", { name: "Games" }).getByRole("columnheader").allInnerTexts(), ["Event", "Hits"]);
  await press(page, "Editor");
  await has(page, ".files", "odd.sgf*");
  await press(page, "old.sgf (unsaved)");
  await has(page, ".place", "Move 1 · Q16");
  assert.deepEqual(await page.locator(".steps button").allInnerTexts(), ["Ten moves later"]);
  await page.keyboard.press("j");
  await has(page, ".place", "Move 2 ");
  await until(async () => `${await draftKeys(page)}` === "draft/6,draft/7");
});

for (const [trouble, code, words] of [
  ["cannot load", 'WebAssembly.instantiate = () => Promise.reject(new Error("out of memory"));', "could not load a part of itself"],
  ["keeps dying", 'setTimeout(() => self.postMessage("out of luck"), 2500);', "keeps stopping"],
]) {
  pageTest(`a worker that ${trouble} is not restarted for ever`, async (page, { site, faults }) => {
    let started = 0;
    page.on("worker", () => started++);
    await page.context().route("**/worker.js", async (route) => route.fulfill({ contentType: "text/javascript", body: `${code}\n${await (await route.fetch()).text()}` }));
    await page.goto(site.url);
    await page.getByText(words).waitFor({ timeout: 60_000 });
    await page.waitForTimeout(1000);
    assert.ok(started <= 5, `${started} workers`);
    faults.length = 0;
  }, { serviceWorkers: "block" });
}
