// What the search screen shows and does is about the search that is on the board.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { add, answered, archiveOf, button, choose, click, dialog, downloadText, drop, enter, exportList, file, filterBy, folder, games, has, listed, locate, pageTest, press, searchFor, sees, until } from "./harness.mjs";

const hash = (page) => decodeURIComponent(new URL(page.url()).hash);
const at = (page, fragment) => until(() => hash(page) === fragment);
const record = (info, moves) => `(;${info}${moves.split(" ").map((move) => `;${move[0]}[${move.slice(1)}]`).join("")})`;
const PINCERS = {
  "a.sgf": record("PB[Yo Kagen]PW[Ann]DT[2018]RE[Jigo]KM[6.1]", "Bpd Wnc Blc Wdd Bnd Wmc"),
  "b.sgf": record("PB[Ryo Kagen]PW[Ann]DT[2020]RE[W+0.5]KM[0.5]", "Bdp Wfq Bhq Wdd Bfp Wgq"),
  "c.sgf": record("PB[Yo Kagen]PW[Bo]DT[2021]HA[2]AB[pd][dp]", "Wqq Bcc"),
  "d.sgf": record("SZ[9]PB[Bo]PW[Ann]DT[2019]", "Bee Wcc"),
};

pageTest("a letter plays its own colour, a double click plays once, and Elsewhere hands the turn over", async (page) => {
  await add(page, folder("club", PINCERS), 4);
  await searchFor(page, "X=lcpd&O=nc&area=kasi&turn=W");
  await has(page, ".hit", "3");
  assert.match(await page.locator(".hit").first().getAttribute("title"), /then Black at F4/);
  await click(page, "nd");
  await at(page, "#X=lcndpd&O=nc&area=kasi&turn=W");
  await searchFor(page, "X=pd&O=nc&area=kasi");
  await button(page, "Play M17").dblclick({ delay: 80 });
  await answered(page);
  assert.equal(hash(page), "#X=lcpd&O=nc&area=kasi&turn=W");
  await press(page, "Elsewhere");
  await has(page, ".in-force", "Black next");
});

pageTest("a double click searches without a stone, and tags wait for the answer", async (page) => {
  await add(page, folder("club", PINCERS), 4);
  await page.locator("summary", { hasText: "Options" }).click();
  await page.getByLabel("Search on every change").uncheck();
  await page.keyboard.press("Escape");
  await click(page, "pd");
  await page.locator("summary", { hasText: "More" }).click();
  assert.ok(await button(page, /^Tag these games/).isDisabled());
  await page.keyboard.press("Escape");
  const { x, y } = await locate(page, "jj");
  await page.mouse.dblclick(x, y);
  await answered(page);
  await at(page, "#X=pd&turn=W");
  await choose(page, "More", "Tag 2 games…");
  await enter(dialog(page), "Tag", "mine");
  await sees(page, "Gave 2 games the tag");
});

pageTest("a known name matches whole, beside a part of another", async (page) => {
  await add(page, folder("club", PINCERS), 4);
  await enter(page, "Player", "yo kage");
  await listed(page, 3);
  await enter(page, "Player", "Yo Kagen");
  await listed(page, 2);
  await press(page, "Filters");
  await enter(dialog(page), "Opponent", "An");
  await listed(page, 1);
});

pageTest("the form shows the conditions that are in force", async (page) => {
  await add(page, folder("club", PINCERS), 4);
  await press(page, "Filters");
  const field = (label) => dialog(page).getByLabel(label, { exact: true });
  await field("Player’s result").selectOption("won");
  await enter(dialog(page), "From", "soon");
  assert.deepEqual([await field("Player’s result").inputValue(), await field("From").inputValue()], ["Any", ""]);
  await enter(dialog(page), "From", "2018-2020");
  await listed(page, 3);
  assert.deepEqual([await field("From").inputValue(), await field("Until").inputValue()], ["2018", "2020"]);
  await enter(dialog(page), "Komi", ".5");
  await listed(page, 1);
  await enter(dialog(page), "Komi", "6.1");
  await enter(dialog(page), "Result", "Draw");
  await has(page, ".chip", /^Komi: 6.1$/);
  await until(() => hash(page).includes('"komi":6.1,"result":"Draw"'));
  await answered(page);
  await listed(page, 1);
});

pageTest("on the empty board, the headline counts the list", async (page) => {
  await add(page, folder("club", PINCERS), 4);
  await filterBy(page, { handicap: 2 });
  await has(page, ".totals", /^1 game/);
  await searchFor(page, "size=9x9");
  await has(page, ".totals", /^1 game/);
  await listed(page, 1);
});

pageTest("a misclick in a signature is taken back, and all can be cleared", async (page) => {
  await choose(page, "More", "Find a game by its moves…");
  await click(page, "pd dp dp cc");
  await until(() => hash(page).includes('"signature":"pd????cc????"'));
  await press(dialog(page), "Clear");
  await at(page, "");
});

pageTest("an export has the order of the list", async (page) => {
  await add(page, folder("club", PINCERS), 4);
  const years = async (format) => (await downloadText(page, () => exportList(page, format))).match(/20\d\d/g).filter((year, place, all) => year !== all[place - 1]);
  assert.deepEqual(await years("One SGF collection"), ["2021", "2020", "2019", "2018"]);
  await press(page, "Sort by Date");
  assert.deepEqual(await years("Table of games, CSV"), ["2018", "2019", "2020", "2021"]);
});

pageTest("Undo, Back and the filter arrows take the same steps", async (page) => {
  await click(page, "pd");
  await at(page, "#X=pd&turn=W");
  await click(page, "dp");
  await at(page, "#X=pd&O=dp");
  await enter(page, "Player", "gnu");
  await page.getByLabel("Player", { exact: true }).blur();
  await until(() => hash(page).includes("gnu"));
  await page.keyboard.press("Control+z");
  await at(page, "#X=pd&O=dp");
  await press(page, "Filters");
  assert.deepEqual([await button(page, "Earlier filters").isEnabled(), await button(page, "Later filters").isEnabled()], [false, true]);
  await press(page, "Done");
  await page.goBack();
  await at(page, "#X=pd&turn=W");
  await page.keyboard.press("Control+z");
  await at(page, "");
  await page.goForward();
  await at(page, "#X=pd&turn=W");
  await page.keyboard.press("Control+Shift+z");
  await at(page, "#X=pd&O=dp");
});

pageTest("the installed app follows the link that brings it to the front", async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consumer) => (window.launch = consumer) } }));
  await page.reload();
  await answered(page);
  await page.waitForTimeout(1200);
  await page.evaluate(() => window.launch({ files: [], targetURL: `${location.href}#X=pd&area=kasi` }));
  await has(page, ".totals", /hits/);
});

pageTest("a guessed encoding is shown, and one click changes it for the guessed files alone", async (page) => {
  const korean = Buffer.concat([Buffer.from("(;PB["), Buffer.from("c0ccc3a2c8a3", "hex"), Buffer.from("];B[pd])")]);
  await drop(page, [folder("club", { "old.sgf": korean, "new.sgf": "(;PB[柯洁];B[dd])" })]);
  await has(page, ".guess [aria-pressed=true]", "이창호");
  await press(page, "Read as GBK");
  await has(page, "[role=rowgroup]", "捞芒龋");
  await page.reload();
  await has(page, "[role=rowgroup]", "捞芒龋");
  await has(page, "[role=rowgroup]", "Ke Jie");
});

pageTest("no game of an archive with a wrong checksum stays", async (page) => {
  const bytes = readFileSync(archiveOf(games(0, 600, 20_000)));
  bytes[bytes.length - 6] ^= 1;
  assert.match(await add(page, file("club.tgz", bytes), 0), /No games were added.*damaged/s);
  await page.reload();
  await has(page, ".count", /^No games yet/);
});

pageTest("settings say what they take away", async (page) => {
  await click(page, "pd");
  await press(page, "Settings");
  await enter(dialog(page), "Recent searches to keep", "");
  assert.equal(await dialog(page).getByLabel("Recent searches to keep").inputValue(), "24");
  await dialog(page).getByText("Keys and buttons").click();
  await dialog(page).getByLabel("Key for Clear the board").press("w");
  await sees(page, "W was the key for “Whole board”");
  assert.equal(await page.locator('[aria-label="Clear the board"]').getAttribute("title"), "Clear the board (W)");
});
