import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { STAR_POINT, add, answered, button, choose, click, counted, dialog, downloadText, drag, enter, exportList, file, folder, games, has, listed, locate, pageTest, press, reference, searchFor, sees, shows } from "./harness.mjs";

const files = games(0, 150);
const library = reference(files);

pageTest("drop a folder, search by clicking, open a hit, and reload with the server gone", async (page, { site }) => {
  await counted(page, 0);
  await sees(page, "100 games by GNU Go, a weak program");
  assert.match(await add(page, folder("club", { ...files, "bad.sgf": "no game", "notes.txt": "" }), 150), /club\/bad\.sgf.*no game record/);
  assert.equal(await page.getByText("a weak program").count(), 0);

  await drag(page, "ka", "si");
  await click(page, "pd");
  const result = library.search(STAR_POINT);
  await shows(page, result);
  await page.getByTitle(`${result.swapped} with colours swapped`).waitFor();
  const [{ white }] = result.continuations;
  await button(page.locator(".moves tbody tr").first(), new RegExp(`^White at \\w+: ${white.count}: `)).waitFor();
  await has(page, ".moves tfoot", `(${result.elsewhere})`);

  await page.locator(".hit").first().click();
  await page.locator(".board .outline").waitFor();
  const move = Number((await page.locator(".place").innerText()).match(/\d+/)[0]);
  await page.keyboard.press("ArrowRight");
  await has(page, ".place", `Move ${move + 1} `);
  await page.keyboard.press("Escape");
  await shows(page, result);

  await page.evaluate(() => navigator.serviceWorker.ready);
  await site.close();
  await page.reload();
  await counted(page, 150);
  await shows(page, result);
  await add(page, folder("more", games(150, 160)), 160);
});

pageTest("what is no game, and a broken link, get a message and change nothing", async (page) => {
  assert.match(await add(page, folder("empty", {}), 0), /empty: it holds no game files/);
  assert.match(await add(page, file("page.sgf", "<html>"), 0), /page\.sgf.*web page/);
  await searchFor(page, "X=p");
  await sees(page, "This link is broken");
  await sees(page, "a weak program");
});

pageTest("tools, options, continuations and undo", async (page) => {
  await add(page, folder("club", files), 150);
  await click(page, "ba aa ab");
  await sees(page, "Around A18");
  await press(page, "Whole board");
  await has(page, ".empty", "No game has this whole position");
  assert.equal(new URL(page.url()).hash, "#X=abba&turn=W");
  await press(page, "Clear the board");
  await choose(page, "Options", "Anything");
  await page.keyboard.press("Escape");
  await click(page, "hh");
  await press(page, "White stones");
  await click(page, "ih");
  await press(page, "Choose a rectangle");
  await click(page, "hh ii");
  const query = { topLeft: [7, 7], rows: ["*O", ".."] };
  await shows(page, library.search(query));
  await page.getByText("Options").click();
  await page.getByLabel("Fixed colour").check();
  await page.getByLabel("Who plays next").selectOption("Black");
  await enter(page, "Move limit", "40");
  await shows(page, library.search({ ...query, fixedColor: true, next: "black", moveLimit: 40 }));
  await press(page, "Undo last change");
  await shows(page, library.search({ ...query, fixedColor: true, next: "black" }));

  await searchFor(page, "X=pd&area=kasi");
  await button(page, /^White at/).first().click();
  await page.waitForURL(new RegExp(`O=${library.search(STAR_POINT).continuations.find(({ white }) => white.count).point}`));
  await page.goBack();
  await shows(page, library.search(STAR_POINT));
});

pageTest("with searching on every change off, a double click searches and no stale answer shows", async (page) => {
  await page.getByText("Options").click();
  await page.getByLabel("Search on every change").uncheck();
  await click(page, "pd");
  await button(page, "Search now").waitFor();
  await page.locator(".totals").waitFor({ state: "hidden" });
  assert.equal(await page.locator(".board .badge").count(), 0);
  const { x, y } = await locate(page, "dp");
  await page.mouse.dblclick(x, y);
  await answered(page);
});

pageTest("side lines, other sizes and archives in a folder", async (page) => {
  const source = folder("mixed", { "tree.sgf": "(;SZ[9];B[ee](;W[cc])(;W[gc];B[gd]C[here]))", "in/big.sgf": "(;SZ[40];B[aa])" });
  execFileSync("sh", ["-c", "tar czf in.tgz in && rm -r in"], { cwd: source });
  assert.match(await add(page, [source, "tests/fixtures/games.7z"].map((path) => (path.startsWith("/") ? path : `${process.cwd()}/${path}`)), 4), /not searched/);
  await page.getByText("Options").click();
  await page.getByLabel("Board size").selectOption("9×9");
  await searchFor(page, "size=9x9&X=eegd&O=gc&variations=true");
  await page.locator(".hit").first().click();
  assert.equal(await page.getByLabel("Comment", { exact: true }).inputValue(), "here");
});

pageTest("filters, sorting, tags, narrowing and export", async (page) => {
  await add(page, folder("club", files), 150);
  await enter(page, "Player", "celik");
  await press(page, "Filters");
  await dialog(page).getByLabel("Player’s result").selectOption("won");
  await enter(dialog(page), "From", "2016");
  await press(page, "Done");
  const filter = { player: "celik", fate: "won", from: "2016" };
  await listed(page, library.games(filter).length);
  await press(page, "Remove From: 2016");
  await listed(page, library.games({ ...filter, from: undefined }).length);
  await press(page, "Filters");
  await press(page, "Earlier filters");
  await press(page, "Done");
  await listed(page, library.games(filter).length);

  await choose(page, "More", /^Tag [\d,]+ games?…/);
  await enter(dialog(page), "Tag", "recent win");
  await page.locator(".sign").first().waitFor();
  await page.reload();
  await searchFor(page, `filter=${encodeURIComponent('{"tags":"not recent win"}')}`);
  await listed(page, 150 - library.games(filter).length);

  await searchFor(page, "X=pd&area=kasi");
  await choose(page, "More", "Games without this pattern");
  const left = 150 - library.search(STAR_POINT).games;
  await listed(page, left);
  assert.equal((await downloadText(page, () => exportList(page, "Table of games, CSV"))).trim().split("\n").length, left + 1);

  await searchFor(page, "");
  await press(page, "Sort by Date");
  await page.getByRole("rowgroup").last().focus();
  await page.keyboard.type("2019");
  await has(page, ".preview", "2019-03-09");
});

pageTest("a game is found from three moves of a diagram", async (page) => {
  await add(page, folder("club", files), 150);
  const moves = [...files["1/7.sgf"].matchAll(/;[BW]\[(\w\w)\]/g)].map((match) => match[1]);
  await press(page, "Filters");
  await press(page, "Find a game by its moves…");
  await click(page, [20, 31, 40].map((number) => [...moves[number - 1]].reverse().join("")).join(" "));
  await press(page, "Show 1 game");
  await has(page, ".game", "2017-03-09");
});

pageTest("a file is converted without joining the library", async (page) => {
  await choose(page, "Add games", "Convert a file…");
  await page.getByLabel("Choose a file", { exact: true }).setInputFiles("tests/cases/wbaduk-even-game.ngf");
  assert.deepEqual(JSON.parse(await downloadText(page, () => press(page, "Download")))[0].nodes[0].PW, ["larkspur"]);
  await counted(page, 0);
});
