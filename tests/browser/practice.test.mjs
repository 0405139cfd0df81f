// The repertoire, and its practice over some days of a set clock.
import assert from "node:assert/strict";
import { add, backUp, button, dialog, download, file, folder, has, invasions, listed, locate, newFolder, pageTest, press, readGame, searchFor, sees, study, until } from "./harness.mjs";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const others = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((n) => [`other${n}.sgf`, `(;PB[Pro]PW[Pro];B[pd];W[${"abcdefgh"[n]}s];B[pp];W[${n < 4 ? "qc];B[qd];W[pc];B[oc" : "qf];B[nc"}])`]));
const due = (page, text) => page.getByRole("status", { name: "Due" }).filter({ hasText: text }).waitFor();
const setDay = (page, day) => page.clock.setFixedTime(new Date(2030, 0, day, 12));

async function addInvasion(page, color) {
  await searchFor(page, "X=pd&area=kasi&turn=W");
  // The line then starts at this stone, and not on the empty board.
  await page.reload();
  for (const move of ["R17", "R16", "Q17", "P16"]) await press(page, `Play ${move}`);
  await press(page, "Add to my repertoire…");
  await press(dialog(page), color);
}

/** Plays a point, given as it lies in the upper right. Where the stones on the board allow two ways, `way` picks one. */
async function play(page, stones, point, way = 0) {
  await has(page, ".prompt", "Your move");
  await until(async () => (await page.locator(".board-area circle.shaded").count()) === stones.split(" ").length);
  const shown = await page.locator(".board-area circle.shaded").evaluateAll((all) => all.map((stone) => `${stone.getAttribute("cx")},${stone.getAttribute("cy")},${stone.classList.contains("white")}`).sort());
  const turns = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => (letters) => {
    const [x, y] = [...letters].map((letter, axis) => (turn & (1 << axis) ? 115 - letter.charCodeAt(0) : letter.charCodeAt(0) - 97));
    return turn & 4 ? [y, x] : [x, y];
  });
  const fitting = turns.filter((turn) => String(stones.split(" ").map((stone, place) => `${turn(stone)},${place % 2 === 1}`).sort()) === String(shown));
  const { x, y } = await locate(page, String.fromCharCode(...fitting.at(way)(point).map((line) => line + 97)));
  await (page.viewportSize().width < 500 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

pageTest("mistakes come back sooner, over days and across a backup", async (page, { launch }) => {
  await setDay(page, 1);
  await add(page, folder("club", { ...invasions, ...others }), 71);
  await addInvasion(page, "As Black");
  await study(page, "Repertoire");
  await due(page, "2 positions due today");
  await press(page, "Practise");
  await play(page, "pd qc", "qd", -1);
  await play(page, "pd qc qd pc", "oc");
  await sees(page, /is a known move, played 4 times/);
  await play(page, "pd qc qd pc", "mf");
  await sees(page, "Play the marked move");
  await play(page, "pd qc qd pc", "od");
  await press(page, "Next line");
  await play(page, "pd qc", "qd");
  await play(page, "pd qc qd pc", "od");
  await press(page, "Finish");
  await due(page, "Nothing is due until tomorrow");

  const other = await launch(newFolder());
  await setDay(other, 2);
  await add(other, await backUp(page), 71);
  await study(other, "Repertoire");
  await due(other, "1 position due today");
  await press(other, "Practise");
  await play(other, "pd qc", "qd");
  await play(other, "pd qc qd pc", "od");
  await press(other, "Finish");
  await due(other, "Nothing is due");
  await setDay(other, 30);
  await other.reload();
  await study(other, "Repertoire");
  await due(other, "2 positions due today");
});

pageTest("on a phone one tap plays, and the buttons lie at the foot", async (page) => {
  await add(page, folder("club", invasions), 63);
  await addInvasion(page, "As White");
  await study(page, "Repertoire");
  await press(page, "Practise");
  await play(page, "pd", "qc");
  await sees(page, "is right");
  const { y, height } = await button(page, "Show me").boundingBox();
  assert.ok(y > 560 && y + height <= 664 && height >= 44, `${y}, ${height}`);
}, PHONE);

pageTest("it shows what it lacks and where games left it, and goes through SGF", async (page) => {
  await add(page, folder("club", { ...invasions, ...others }), 71);
  await addInvasion(page, "As Black");
  await addInvasion(page, "As Black");
  await sees(page, "has these moves already");
  await readGame(page, invasions["own0.sgf"]);
  await press(page, "Review");
  await press(page, "I am Ann");
  await sees(page, /You played T17, where your repertoire has (R16|Q17)/);
  await sees(page, "In my repertoire");
  await study(page, "Repertoire");
  await page.getByText("Where my games left it").click();
  await press(page, "3 games");
  await listed(page, 3);
  await study(page, "Repertoire");
  const exported = await download(page, () => press(page, "Export SGF"));
  await press(page, "Remove tree 1");
  await sees(page, "Press “Add to my repertoire”");
  await page.getByLabel("Import SGF").setInputFiles(exported);
  await due(page, "2 positions due today");
  await page.getByLabel("Import SGF").setInputFiles(file("mine.sgf", "(;GM[1];B[dp])"));
  await press(dialog(page), "As Black");
  await due(page, "3 positions due today");
  await add(page, folder("more", Object.fromEntries([..."abcdefgh"].map((x) => [`${x}.sgf`, `(;PB[A]PW[B];B[dd];W[fc];B[${x}r])`]))), 79);
  await page.getByText("Common answers that it does not cover yet").click();
  await has(page, ".finding", /White plays R14[^]*12 games/);
  await press(page, "12 games");
  await listed(page, 12);
});

pageTest("an unusual move's sequel is added with one tap", async (page) => {
  await add(page, folder("club", invasions), 63);
  await readGame(page, invasions["own0.sgf"]);
  await press(page, "Review");
  await press(page, "I am Ann");
  await press(page, "Add to my repertoire");
  await sees(page, "In my repertoire");
  await study(page, "Repertoire");
  await due(page, "2 positions due today");
});
