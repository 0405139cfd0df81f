// From a search to a lesson: main lines, handouts and dictionaries.
import assert from "node:assert/strict";
import { STAR_POINT, add, button, choose, dialog, downloadText, file, finds, folder, games, has, listed, pageTest, press, readGame, reference, searchFor, sees, until } from "./harness.mjs";

const files = games(0, 150);
const lines = reference(files).mainLines(STAR_POINT);
const DICTIONARY = "(;GN[Star points];B[pd](;W[qf]C[Black answers at <b>k</b>.]LB[nc:k][qh:m](;B[nc])(;B[qh]))(;W[qc]))";

async function showLines(page) {
  await add(page, folder("club", files), 150);
  await searchFor(page, "X=pd&area=kasi&turn=W");
  await press(page, "Lines");
  await until(async () => (await page.locator(".main-line").count()) === lines.length);
}

pageTest("each main line opens exactly its games, and a model game opens at its end", async (page) => {
  await showLines(page);
  for (const place of [0, lines.length - 1]) {
    await page.locator(".main-line h2 button").nth(place).click();
    await listed(page, lines[place].games);
    await page.goBack();
    await press(page, "Lines");
    await until(async () => (await page.locator(".main-line").count()) === lines.length);
  }
  await page.locator(".main-line li button").first().click();
  const [x, y] = [...lines[0].moves.at(-1).point].map((letter) => letter.charCodeAt(0) - 97);
  await page.locator(".board .outline").waitFor();
  await has(page, ".place", new RegExp(`${"ABCDEFGHJKLMNOPQRST"[x]}${19 - y}|${"ABCDEFGHJKLMNOPQRST"[18 - y]}${x + 1}`));
});

pageTest("a handout is ordered, kept, printed and saved, and its SGF prints alike", async (page) => {
  await showLines(page);
  for (const place of [0, 1, 2]) await page.getByLabel("In the handout").nth(place).check();
  await page.getByLabel("In the handout").nth(1).uncheck();
  await press(page, "Handout…");
  await dialog(page).getByLabel("Title").fill("Week <3>");
  await dialog(page).getByLabel("Note on diagram 2").pressSequentially("Learn this first.");
  await press(page, "Move diagram 2 up");
  await until(async () => (await dialog(page).getByLabel("Note on diagram 1").inputValue()) === "Learn this first.");
  await page.waitForTimeout(200);
  await page.reload();
  await press(page, "Lines");
  await press(page, "Handout…");
  await press(page, "Sensei’s markup");
  assert.match(await page.getByLabel("Text to export").inputValue(), new RegExp(`^Week <3>\\n\\n\\$\\$.c Diagram 1[^]*Learn this first.\\n${lines[2].games} games[^]*Diagram 2`));
  await press(page, "Print or save");
  const sheet = () => page.locator(".figures").evaluate((figures) => [figures.innerText, ...[...figures.querySelectorAll("img")].map((image) => image.src)]);
  const printed = await sheet();
  assert.equal(printed.length, 3);
  assert.equal((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  const sgf = await downloadText(page, () => press(page, "Save as SGF"));
  await press(page, "Close");
  await readGame(page, sgf);
  await choose(page, "File", "Diagram");
  await press(page, "Whole game");
  assert.deepEqual(await sheet(), printed);
});

pageTest("a dictionary's comment shows in all eight orientations, with its letters", async (page) => {
  await add(page, [folder("club", { ...files, "joseki.sgf": DICTIONARY })], 151);
  const library = reference(files);
  for (let turn = 0; turn < 8; turn++) {
    const at = (point) => {
      const [x, y] = [...point].map((letter, axis) => (turn & (1 << axis) ? 115 - letter.charCodeAt(0) : letter.charCodeAt(0) - 97));
      return turn & 4 ? [y, x] : [x, y];
    };
    const letters = (point) => String.fromCharCode(...at(point).map((line) => line + 97));
    const [own, other] = turn % 3 === 1 ? "OX" : "XO";
    await searchFor(page, `${own}=${letters("pd")}&${other}=${letters("qf")}&area=${letters("ka")}${letters("si")}`);
    await has(page, ".quotation", own === "O" ? /<b>k<\/b>[^]*Its Black is White/ : /<b>k<\/b>\.\s*Star points$/);
    for (const [point, label] of [["nc", "k"], ["qh", "m"]]) {
      await page.locator(`.board-area text[transform^="translate(${at(point).join(" ")})"]`, { hasText: label }).waitFor();
    }
  }
  const approach = { ...STAR_POINT, rows: STAR_POINT.rows.with(5, "......O..") };
  await searchFor(page, "X=pd&O=qf&area=kasi");
  await listed(page, library.search(approach).games);
  await has(page, ".moves tbody th", /k\s*O17/);
  await press(page, "Filters");
  await dialog(page).getByLabel("Dictionaries and problems").selectOption("count too");
  await press(page, "Done");
  await listed(page, library.search(approach).games + 1);
  await press(page, "Star points");
  await until(async () => /^Black answers/.test(await page.getByLabel("Comment", { exact: true }).inputValue()));
  await finds(page, { kind: "studies" }, 1);
  await page.getByRole("cell", { name: "Star points" }).waitFor();
});

pageTest("it shows in a corner of the open game too", async (page) => {
  await add(page, file("joseki.sgf", DICTIONARY), 1);
  await readGame(page, "(;GM[1];B[qd];W[dp];B[pp];W[jj];B[fq];W[cc])");
  for (let step = 0; step < 5; step++) await press(page, "Forward");
  await sees(page, "Black answers at");
  await press(page, "Forward");
  await button(page, "Star points").waitFor({ state: "detached" });
});
