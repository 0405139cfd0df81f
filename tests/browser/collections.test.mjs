import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { add, answered, choose, counted, dialog, enter, file, folder, game, games, has, listed, pageTest, press, searchFor, sees, shows } from "./harness.mjs";

const ANY_GAME = "any=aa&area=aaaa&fixedColor=true";

pageTest("dropping a folder again updates it, keeps tags, and asks before removing", async (page) => {
  const club = folder("club", games(0, 10));
  await add(page, club, 10);
  await choose(page, "More", /^Tag [\d,]+ games?…/);
  await enter(dialog(page), "Tag", "old");
  await page.locator(".sign").first().waitFor();
  rmSync(join(club, "0/0.sgf"));
  folder("club", { "1/1.sgf": game(1).replace(/\)\s*$/, ";W[])"), ...games(10, 12) }, dirname(club));
  assert.match(await add(page, club, 12), /Added 2 games; 1 game updated; 8 games already there[^]*1 game is no longer in club/);
  await press(page, "Remove them");
  await counted(page, 11);
  await page.reload();
  await searchFor(page, `filter=${encodeURIComponent('{"tags":"old"}')}`);
  await listed(page, 9);
});

pageTest("another folder or file of the same name replaces nothing", async (page) => {
  await add(page, folder("games", { "1.sgf": game(1) }), 1);
  await add(page, folder("games", { "1.sgf": game(2) }), 2);
  await add(page, file("game.sgf", game(3)), 3);
  await add(page, file("game.sgf", game(4)), 4);
  assert.match(await add(page, file("game.sgf", game(3)), 4), /already there/);
  assert.match(await add(page, file("game.sgf", game(4).replace("Çelik", "Celik")), 4), /1 game updated/);
});

pageTest("a folder that shares only its name, and a file that is passed over, leave no game missing", async (page) => {
  await add(page, folder("games", { "a.sgf": game(1) }), 1);
  const other = folder("games", { "b.sgf": game(2), ...games(10, 14, 1_000_000) });
  assert.doesNotMatch(await add(page, other, 6), /no longer|updated/);
  const club = folder("club", { "a.sgf": game(4), "deep/b.sgf": game(5), "gone.sgf": game(6) });
  await add(page, club, 9);
  await choose(page, "Add games", "Import settings…");
  await page.getByLabel("subfolders").uncheck();
  await press(page, "Close");
  rmSync(join(club, "gone.sgf"));
  assert.match(await add(page, club, 9), /1 game is no longer in club/);
});

pageTest("collections are renamed, switched off and removed, and duplicates count once across them", async (page) => {
  await add(page, folder("first", games(0, 6)), 6);
  await add(page, folder("second", games(4, 10)), 12);
  await searchFor(page, ANY_GAME);
  await shows(page, { games: 10, hits: 40 });
  await press(page, "Collections");
  await page.getByLabel("Select second").check();
  await press(page, "Rename…");
  await enter(dialog(page), "Name", "<b>mine</b>");
  await page.getByLabel("Select <b>mine</b>").waitFor();
  await press(page, "Move up");
  await has(page, ".collections tbody tr:first-child", "<b>mine</b>");
  await page.getByLabel("Search first").uncheck();
  await counted(page, 6);
  await press(page, "Search");
  await shows(page, { games: 6, hits: 24 });
  await press(page, "Collections");
  for (const box of await page.getByRole("checkbox", { name: /^Select/ }).all()) await box.check();
  await press(page, "Remove");
  await counted(page, 0);
  await press(page, "Undo");
  await counted(page, 6);
});

pageTest("the encoding can be changed afterwards, with a preview", async (page) => {
  assert.match(await add(page, file("a.sgf", readFileSync("tests/cases/says-utf8-is-gbk.sgf")), 1), /try the encoding GBK/);
  await press(page, "Collections");
  await page.getByLabel("Select a.sgf").check();
  await press(page, "Encoding and duplicates…");
  await dialog(page).getByLabel("Encoding", { exact: true }).selectOption("Chinese, simplified (GBK)");
  await sees(dialog(page), "赵清和");
  await press(page, "Apply");
  await dialog(page).waitFor({ state: "hidden" });
  await press(page, "Search");
  await has(page, ".game", "赵清和");
});

pageTest("import settings choose endings, subfolders and strictness", async (page) => {
  await choose(page, "Add games", "Import settings…");
  await enter(page, "File endings (* for all)", "txt");
  await page.getByLabel("Read subfolders").uncheck();
  await page.getByLabel("Strict").check();
  await press(page, "Close");
  const files = { "a.txt": game(0), "b.txt": "(;B[aa]", "c.sgf": game(1), "sub/d.txt": game(2) };
  assert.match(await add(page, folder("odd", files), 1), /strict reading refuses/);
});

pageTest("games that share a signature are reviewed", async (page) => {
  const shorter = game(0).replace(/(;[BW]\[\w*\]\s*){9}\)\s*$/, ")");
  await add(page, folder("pair", { "a.sgf": game(0), "b.sgf": shorter }), 2);
  await press(page, "Collections");
  await press(page, "Review possible duplicates");
  await sees(page, /Ends after move \d+/);
  await press(page, "The same game");
  await sees(page, "No games wait");
  await page.reload();
  await searchFor(page, ANY_GAME);
  await shows(page, { games: 1, hits: 4 });
});

pageTest("an edit updates the index, and the original comes back", async (page) => {
  await add(page, folder("club", games(0, 1)), 1);
  await page.locator("[role=rowgroup] .game").first().click();
  await press(page, "Edit info");
  await page.getByLabel("Black player").fill("Renamed");
  await press(page, "Save");
  await sees(page, "Saved in the library");
  await press(page, "Add a reference…");
  await enter(dialog(page), "Book, journal or site", "My notebook");
  await sees(page, "★ My notebook");
  await press(page, "Search");
  await page.reload();
  await answered(page);
  await has(page, ".game", /Renamed.*★/);
  await page.locator("[role=rowgroup] .game").first().dblclick();
  await choose(page, "File", "Restore the original");
  await sees(page, "The original is restored");
  await press(page, "Search");
  await has(page, ".game", "Ann");
});

pageTest("problems and studies that share a name and their first moves are all kept", async (page) => {
  const problems = (stone) => ({ "1.sgf": "(;AB[aa];B[cc])", "2.sgf": `(;AB[${stone}];B[cc])`, "3.sgf": `(;AW[${stone}];B[cc])` });
  await add(page, folder("problems", problems("dd")), 3);
  assert.doesNotMatch(await add(page, folder("problems", problems("ee")), 6), /updated|no longer/);
  const opening = [..."abcdefghijkl"].map((column) => `;B[${column}c]`).join("");
  await add(page, file("Untitled.sgf", `(${opening};W[pp])`), 7);
  await add(page, file("Untitled.sgf", `(${opening};W[qq])`), 8);
});

pageTest("tags follow a moved file, and do not pass to another game in a game's place", async (page) => {
  const club = folder("club", games(0, 6));
  await add(page, club, 6);
  await choose(page, "More", /^Tag [\d,]+ games?…/);
  await enter(dialog(page), "Tag", "old");
  await page.locator(".sign").first().waitFor();
  rmSync(join(club, "0/0.sgf"));
  folder("club", { "moved.sgf": game(0), "1/1.sgf": game(50), "extras.zip": "not a zip" }, dirname(club));
  await add(page, club, 7);
  await press(page, "Remove them");
  await counted(page, 6);
  await page.reload();
  await searchFor(page, `filter=${encodeURIComponent('{"tags":"old"}')}`);
  await listed(page, 5);
});

pageTest("games that are gone are removed also when the drop changes the encoding", async (page) => {
  const club = folder("club", games(0, 4));
  await add(page, club, 4);
  rmSync(join(club, "0/0.sgf"));
  await choose(page, "Add games", "Import settings…");
  await dialog(page).getByLabel("Encoding").selectOption({ label: "UTF-8" });
  await press(page, "Close");
  await add(page, club, 4);
  await press(page, "Remove them");
  await counted(page, 3);
});
