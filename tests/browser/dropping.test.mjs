// Dropping again neither loses nor doubles games, tags and edits, and its report is true.
import assert from "node:assert/strict";
import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { add, button, choose, collectionNames, counted, dialog, drop, editBlack, file, filterBy, finds, folder, game, games, has, imported, listed, pageTest, press, renameCollection, saveSearch, searchFor, sees, selectCollections, tagAll, until, study } from "./harness.mjs";

const by = (number, black) => game(number).replace(/PB\[\w+\]/, `PB[${black}]`);
const numbered = (from, to, shift = 0, inside = "") =>
  Object.fromEntries(Array.from({ length: to - from }, (_, at) => [`${inside}${from + at + shift}.sgf`, game(from + at)]));
const question = (page) => page.locator(".question").first();

pageTest("a renamed file keeps its tag and edit when a new game takes its name", async (page) => {
  const league = folder("league", { "001.sgf": game(1), "002.sgf": game(2), "003.sgf": game(3) });
  await add(page, league, 3);
  await tagAll(page, "old");
  await editBlack(page, "Ann", "Edited");
  renameSync(join(league, "003.sgf"), join(league, "004.sgf"));
  folder(".", { "003.sgf": by(4, "Newcomer") }, league);
  assert.doesNotMatch(await add(page, league, 4), /no longer/);
  await page.reload();
  await finds(page, { tags: "old" }, 3);
  await has(page, ".game", "Edited");
  assert.equal(await page.getByRole("cell", { name: "Newcomer" }).count(), 0);
});

pageTest("a renamed subfolder and shifted file numbers double nothing", async (page) => {
  await add(page, folder("league", numbered(0, 10, 0, "spring/")), 10);
  await tagAll(page, "old");
  assert.match(await add(page, folder("league", numbered(0, 12, 0, "2024/")), 12), /Added 2 games/);
  assert.doesNotMatch(await add(page, folder("league", numbered(0, 13, 1, "2024/")), 13), /no longer/);
  assert.doesNotMatch(await add(page, folder("renamed", numbered(0, 13, 1, "2024/")), 13), /no longer/);
  await finds(page, { tags: "old" }, 10);
  assert.deepEqual(await collectionNames(page), ["league"]);
});

pageTest("two folders of one name stay apart, and each is updated", async (page) => {
  const [kgs, fox] = [folder("games", numbered(0, 4)), folder("games", numbered(10, 14, -10))];
  await add(page, kgs, 4);
  await add(page, fox, 8);
  folder(".", { "new.sgf": game(20) }, fox);
  assert.doesNotMatch(await add(page, fox, 9), /no longer/);
  assert.doesNotMatch(await add(page, kgs, 9), /no longer/);
  assert.equal((await collectionNames(page)).length, 2);
});

pageTest("games that are cut from a file or overwritten are listed in a question, and can be fetched", async (page) => {
  const club = folder("club", { ...numbered(10, 16), "three.sgf": game(1) + by(2, "Cut") + by(3, "Dropped"), "one.sgf": by(4, "Overwritten") });
  await add(page, club, 10);
  await editBlack(page, "Cut", "Edited");
  folder(".", { "three.sgf": game(1), "one.sgf": game(5) }, club);
  assert.match(await add(page, club, 11), /3 games are no longer in club/);
  await page.reload();
  for (const name of ["Cut", "Dropped", "Overwritten"]) await sees(question(page), name);
  await press(page, "Remove them");
  await counted(page, 8);
  await press(page, "Undo");
  await counted(page, 11);
  await has(page, ".game", "Edited");
});

pageTest("games that were kept are not asked about again", async (page) => {
  const club = folder("club", games(0, 4));
  await add(page, club, 4);
  rmSync(join(club, "0/0.sgf"));
  await add(page, club, 4);
  await press(page, "Keep them");
  await question(page).waitFor({ state: "detached" });
  assert.doesNotMatch(await add(page, club, 4), /no longer/);
});

for (const [answer, shown] of [["Keep my edits", "Edited"], ["Use the files", "Corrected"]]) {
  pageTest(`a correction on disk to an edited game is asked about: ${answer}`, async (page) => {
    const club = folder("club", games(0, 3));
    await add(page, club, 3);
    await editBlack(page, "Ann", "Edited");
    folder(".", { "0/0.sgf": by(0, "Corrected") }, club);
    assert.match(await add(page, club, 3), /The file of 1 game that you edited has changed/);
    await sees(question(page), "0/0.sgf");
    await press(page, answer);
    await question(page).waitFor({ state: "detached" });
    await page.reload();
    await has(page, ".game", shown);
    await press(page, "Collections");
    if (shown === "Corrected") await sees(page.getByRole("region", { name: "Recently deleted" }), "Replaced edit");
  });
}

pageTest("Update does not call files gone that the browser hides from it", async (page) => {
  const hidden = ["a:b.sgf", "who?.sgf", "star*.sgf", '"a".sgf', "a|b.sgf", " space.sgf", "~old.sgf", "12:30/in.sgf"];
  const club = folder("club", { ...Object.fromEntries(hidden.map((name, at) => [name, game(20 + at)])), ...numbered(0, 3) });
  await add(page, club, 11);
  folder(".", numbered(3, 4), club);
  await press(page, "Collections");
  await press(page, "Update");
  assert.doesNotMatch(await imported(page, 12), /no longer/);
  rmSync(join(club, "0.sgf"));
  await press(page, "Update");
  assert.match(await imported(page, 12), /1 game is no longer in club/);
});

async function setImport(page, label, choice) {
  await choose(page, "Add games", "Import settings…");
  await dialog(page).getByLabel(label, { exact: true }).selectOption({ label: choice });
  await press(page, "Close");
}

pageTest("a leftover encoding does not read known files again, and Duplicates leaves encodings alone", async (page) => {
  const club = folder("club", games(0, 3));
  await add(page, club, 3);
  await setImport(page, "Encoding", "Chinese, simplified (GBK)");
  await add(page, folder("chinese", { "a.sgf": readFileSync("tests/cases/says-utf8-is-gbk.sgf") }), 4);
  assert.match(await add(page, club, 4), /3 games already there/);
  await finds(page, { player: "Çelik" }, 3);
  await selectCollections(page, "club", "chinese");
  await press(page, "Encoding and duplicates…");
  await dialog(page).getByLabel("Duplicates", { exact: true }).selectOption("Keep and count all");
  await press(page, "Apply");
  await sees(page, "The rule for duplicates is set");
  await page.reload();
  await finds(page, { player: "Çelik" }, 3);
  await finds(page, { player: "赵清和" }, 1);
});

pageTest("a saved search and an open list follow a collection that is renamed", async (page) => {
  await add(page, folder("club", games(0, 3)), 3);
  await add(page, folder("other", games(3, 5)), 5);
  await press(page, "Collections");
  await press(page, "club");
  await listed(page, 3);
  await saveSearch(page, "Club games");
  await renameCollection(page, "club", "league");
  await renameCollection(page, "other", "club");
  await press(page, "Search");
  await listed(page, 3);
  await searchFor(page, "");
  await page.reload();
  await listed(page, 5);
  await study(page, "Saved");
  await button(page, /^Club games/).click();
  await listed(page, 3);
  await filterBy(page, { collection: "theirs" });
  await sees(page, "The library has no collection named “theirs”.");
});

pageTest("rejected and updated games are not reported as added", async (page) => {
  await add(page, folder("club", games(0, 20)), 20);
  assert.match(await add(page, folder("club", { ...games(0, 20), "0/0.sgf": by(0, "Corrected") }), 20), /^No games were added; 1 game updated; 19 games/);
  await setImport(page, "Duplicates", "Reject");
  const copies = Object.fromEntries([1, 2, 3, 4].map((number) => [`${number}.sgf`, game(number).replace("GC[", "GC[copy")]));
  assert.match(await add(page, folder("copies", copies), 20), /^No games were added; 4 rejected/);
});

pageTest("a second drop leaves the first one's report and question", async (page) => {
  const club = folder("club", games(0, 4));
  await add(page, club, 4);
  rmSync(join(club, "0/0.sgf"));
  folder(".", { "broken.sgf": "no game" }, club);
  await drop(page, [club]);
  await drop(page, [file("other.sgf", game(9))]);
  await until(async () => (await page.locator(".import [role=alert]").count()) === 2);
  await has(page, ".import", /1 file could not be read[^]*broken\.sgf/);
  await has(page, ".import", "Added 1 game");
  await sees(question(page), "1 game is no longer in club");
});
