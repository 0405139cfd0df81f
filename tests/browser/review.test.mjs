// Evidence in any position: surroundings, near matches, and the review of a game.
import assert from "node:assert/strict";
import { add, backUp, button, choose, click, downloadText, drop, folder, game, games, has, invasions, listed, newFolder, pageTest, press, readGame, reference, searchFor, sees, shows, until, study } from "./harness.mjs";

const OWN = invasions["own0.sgf"];
const record = (page) => downloadText(page, () => choose(page, "File", "Download as SGF"));
const around = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("around");

function invasionTest(title, work, options) {
  pageTest(title, async (page, tools) => {
    await add(page, folder("club", invasions), 63);
    await work(page, tools);
  }, options);
}

invasionTest("a search that leaves all games follows the last move, in one step of the history", async (page) => {
  await click(page, "pd jj dd qc");
  await sees(page, "Around R17");
  await listed(page, 63);
  await page.locator(".board .around").waitFor();
  const fitted = around(page);
  await press(page, "Narrower");
  await until(() => around(page) !== fitted);
  await page.goBack();
  await until(() => around(page) === fitted);
  await press(page, "Play R16");
  await sees(page, "Around R16");
  await listed(page, 60);
  await page.reload();
  await listed(page, 60);
  await page.goBack();
  await sees(page, "Around R17");
  await press(page, "Whole board");
  await sees(page, "No game has this whole position");
});

invasionTest("a game is followed around its last move, or around a point that is picked", async (page) => {
  await readGame(page, "(;B[pd];W[jj];B[dd];W[qc];B[qd];W[cj];B[cm])");
  for (let step = 0; step < 3; step++) await press(page, "Forward");
  await sees(page, "Around R17");
  await has(page, ".moves tbody tr:first-child", "played");
  await press(page, "End");
  await sees(page, "Around C7");
  await press(page, "Pick a point");
  await click(page, "qd");
  await button(page, "Play Q17").waitFor();
  await press(page, "From 60 games");
  await listed(page, 60);
  assert.match(around(page), /^qd\d+$/);
});

pageTest("near matches are offered, listed nearest first and marked", async (page) => {
  const files = games(0, 150);
  await add(page, folder("club", files), 150);
  const query = { topLeft: [7, 7], rows: ["XXO.", "XO.O", "OXOX"] };
  await searchFor(page, "X=hhihhiijkj&O=jhiikihjjj&area=hhkj");
  const library = reference(files);
  const differences = [1, 2, 3].find((differences) => library.search({ ...query, differences }).games > library.search(query).games);
  await press(page, new RegExp(`^${library.search({ ...query, differences }).games} games? with up to ${differences} diff`));
  await shows(page, library.search({ ...query, differences }));
  await page.getByText("Options").click();
  await page.getByLabel("Stones that may differ").selectOption("3");
  await page.keyboard.press("Escape");
  await shows(page, library.search({ ...query, differences: 3 }));
  assert.match(page.url(), /differences=3/);
  const firsts = page.locator("[role=rowgroup] .hit:first-of-type");
  await until(async () => (await firsts.count()) > 8);
  const wrong = (await firsts.allTextContents()).map((text) => Number(text.match(/±(\d)/)?.[1] ?? 0));
  assert.deepEqual(wrong, wrong.toSorted());
  await firsts.nth(8).click();
  await until(async () => (await page.locator(".board .differing").count()) === wrong[8]);
});

invasionTest("a review teaches, plays the sequel, and is written into the record and undone", async (page) => {
  await readGame(page, OWN);
  const original = await record(page);
  await press(page, "Review");
  await press(page, "I am Ann");
  await has(page, ".finding", "You played T17. In 60 games with this shape, 60 played R16.");
  await press(page, "Go to move 5");
  await has(page, ".says", "Move 5 is unusual");
  for (const place of ["Move 5 · R16", "Move 6 · Q17"]) {
    await press(page, "Play the usual sequel");
    await has(page, ".place", place);
  }
  await press(page, "Write into the record");
  await sees(page, "Wrote 1 unusual move");
  const written = await record(page);
  assert.match(written, /B\[sc\]C\[Unusual\. You played T17[^]*B\[qd\]C\[The usual sequel\.\]\s*;W\[pc\]\s*;B\[od\]\s*;W\[nb\]/);
  await press(page, "Write into the record");
  await sees(page, "has this review already");
  await page.keyboard.press("Control+z");
  assert.equal(await record(page), original);
  await choose(page, "Edit", "Rotate clockwise");
  await has(page, ".finding", "You played R1.");
  await page.getByText("The games that count as evidence").click();
  await page.getByLabel("Count my own games too").check();
  await sees(page, "No move is unusual");
});

pageTest("a review of a long game says what the library does, and nothing on thin evidence", async (page) => {
  await add(page, folder("club", games(0, 12)), 12);
  await readGame(page, game(40));
  await press(page, "Review");
  await press(page, "Forward");
  await has(page, ".says", "Move 2, on thin evidence");
  await until(async () => (await page.locator(".timeline .pending").getAttribute("d")) === "");
  await readGame(page, "(;SZ[9];B[ee];W[cc])", "small.sgf");
  await sees(page, "Too few games share these positions");
});

invasionTest("the name of a drop is offered, goes into the backup, and its habits stay ranked", async (page, { launch }) => {
  const own = Object.fromEntries([0, 1, 2].map((number) => [`${number}.sgf`, invasions[`own${number}.sgf`].replace("PB[Ann]", "PB[ann7]").replace("B[pp]", "B[qq]")]));
  await drop(page, [folder("mine", own)]);
  await press(page.locator(".import"), "I am ann7");
  await study(page, "Habits");
  await page.getByLabel("A name that you play under").fill("ann");
  await page.keyboard.press("Enter");
  await button(page, "I am not Ann").waitFor();
  await press(page, "Rank my habits");
  await press(page, "In 6 games of yours");
  await listed(page, 6);
  await page.goBack();
  await has(page, ".finding", "In 60 games with this shape");
  const backup = await backUp(page);
  const other = await launch(newFolder());
  await add(other, backup, 66);
  await study(other, "Habits");
  await button(other, "I am not ann7").waitFor();
});
