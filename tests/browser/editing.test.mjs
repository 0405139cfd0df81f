// The editor's controls show what the record holds, and leave the rest of it alone.
import assert from "node:assert/strict";
import { button, choose, click, dialog, download, downloadText, enter, game, has, openGame, pageTest, press, sees, until } from "./harness.mjs";

const saved = (page) => downloadText(page, () => choose(page, "File", "Download as SGF"));

pageTest("a guess scores once, a miss is no find, and another game ends it", async (page) => {
  await openGame(page, "(;;B[pd];W[dc];B[pq];W[cp];B[qk])");
  await press(page, "Guess");
  await press(page, "Guess for Black");
  await click(page, "dd");
  await sees(page, "it is the mirror image of Q16");
  await press(page, "Back");
  await sees(page, "The next move is not yours to guess");
  await press(page, "Back");
  await click(page, "pd aa pq");
  await sees(page, "1 of 2 moves found at the first try, 1 wrong guess");
  await openGame(page, game(1), "other.sgf");
  await button(page, "Guess for Black").waitFor();
});

pageTest("the quality, the comment and the info are those of the record", async (page) => {
  await openGame(page, `(;GC[One\nTwo]C[${"a\n".repeat(80)}];B[pd]C[${"b\n".repeat(80)}];W[dd])`);
  const quality = page.getByLabel("Quality of the move");
  await quality.selectOption("Tesuji");
  assert.equal(await quality.inputValue(), (await saved(page)).includes("TE[") ? "Tesuji" : "Move: –");
  await page.getByLabel("Comment").evaluate((comment) => (comment.scrollTop = 300));
  await quality.press("ArrowRight");
  await has(page, ".place", "Move 1");
  await until(async () => (await page.getByLabel("Comment").evaluate((comment) => comment.scrollTop)) === 0);
  await press(page, "Info");
  await page.getByLabel("About the game").press("Control+End");
  await page.getByLabel("About the game").press("!");
  await choose(page, "File", "Rename…");
  await enter(dialog(page), "File name", "Ann vs. Bob");
  assert.match(await download(page, () => choose(page, "File", "Download as SGF")), /Ann vs\. Bob\.sgf$/);
  assert.match(await saved(page), /GC\[One\nTwo!\]/);
});

pageTest("a new file can be edited, and gets a handicap or White to play", async (page) => {
  await openGame(page, game(1));
  await choose(page, "File", "View only");
  await choose(page, "File", "New file…");
  await enter(dialog(page), "Board size, such as 19 or 9x13", "19");
  await choose(page, "Edit", "Let the other colour play");
  assert.match(await saved(page), /PL\[W\]/);
  await press(page, "Info");
  await enter(page, "Handicap", "3");
  assert.match(await saved(page), /AB\[dp\]\[pd\]\[dd\]/);
});

pageTest("a reload shows the draft that was in use", async (page) => {
  for (const name of ["first", "second", "third"]) {
    await openGame(page, "(;SZ[19])", `${name}.sgf`);
    await click(page, "pd");
  }
  await press(page, "second.sgf (unsaved)");
  await page.waitForTimeout(300);
  await page.reload();
  await until(async () => (await page.locator(".files .file").count()) === 3);
  await has(page, ".files [aria-pressed=true]", "second.sgf");
});

pageTest("the first click on Print prints, and figures have their comments", async (page) => {
  await openGame(page, "(;;B[pd]C[A calm <b>start</b>];W[dd];B[pp];W[dp])");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await choose(page, "File", "Diagram");
  await press(page, "Whole game");
  await enter(dialog(page), "Moves in each figure", "1");
  await has(page, "figcaption", "1 A calm <b>start</b>");
  await dialog(page).getByLabel("Moves in each figure").fill("100");
  await button(page, "Print").click({ delay: 100 });
  assert.equal(await page.title(), "printed");
});

pageTest("a tall tree shows the alternatives to the current move", async (page) => {
  const bush = (point) => `(;B[${point}]${"(;W[cc];B[dd])".repeat(200)})`;
  await openGame(page, `(;FF[4]${["aa", "ba", "ca"].map(bush).join("")})`);
  await press(page, "Forward");
  const discs = async (color) => (await page.locator(`.graph .${color}`).getAttribute("d")).match(/M\d+ \d+/g);
  await until(async () => (await discs("black")).includes("M1 2"));
  await page.keyboard.press("ArrowDown");
  await until(async () => (await discs("white"))[0] === "M2 1");
});
