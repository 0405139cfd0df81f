import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, choose, click, counted, dialog, download, downloadText, drag, enter, has, openGame, pageTest, press, searchFor, sees } from "./harness.mjs";

const comment = (page) => page.getByLabel("Comment", { exact: true });
const saved = async (page) => (await downloadText(page, () => press(page, "Save"))).replaceAll("\n", "").replace("FF[4]CA[UTF-8]GM[1]SZ[19]", "");
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

pageTest("a game is recorded with variations, and unsaved work survives a reload", async (page) => {
  await press(page, "Editor");
  await click(page, "pd dp");
  await comment(page).fill("first");
  await press(page, "Back");
  await click(page, "dd");
  await press(page, "Triangle");
  await click(page, "pd");
  await press(page, "Any label");
  await click(page, "jj");
  await enter(dialog(page), "Text", "long label");
  await choose(page, "Edit", "Make this the main line");
  await choose(page, "Edit", "Pass");
  await press(page, "Undo");
  await has(page, ".files", "*");
  await page.reload();
  await has(page, ".place", "Move 2 · D16");
  await press(page, "Next variation");
  assert.equal(await comment(page).inputValue(), "first");
  await press(page, "View only");
  await click(page, "aa");
  await sees(page, "Nothing can be edited");
  assert.equal(await saved(page), "(;;B[pd](;W[dd]TR[pd]LB[jj:long label])(;W[dp]C[first]))");
  await choose(page, "File", "Add this game to the library");
  await counted(page, 1);
});

pageTest("the named buttons move as in PilotGOne, and keys and buttons can be remapped", async (page) => {
  const points = [..."abcdefghijklmnopqrs"];
  await openGame(page, "(;AB(CD(EFG)(HJ))(K(LM)(NO(PQ)(R)))(ST))".replace(/[A-T]/g, (name) => `;B[a${points.pop()}]C[${name}]`));
  const steps = { Forward: "A", "Skip forward": "C", "Next variation": "K", "Previous variation": "C", Back: "B", "Skip back": "" };
  for (const [name, node] of Object.entries(steps)) {
    await press(page, name);
    assert.equal(await comment(page).inputValue(), node, name);
  }
  await press(page, "Settings");
  await page.getByText("Keys and buttons").click();
  await page.getByLabel("Key for Forward").press("j");
  await page.getByLabel("Show a button for Autoplay").check();
  await press(page, "Close");
  await page.keyboard.press("j");
  assert.equal(await comment(page).inputValue(), "A");
  await press(page, "Autoplay");
  await has(page, ".place", "Move 2 ");
});

pageTest("a file's games are added, reordered, deleted and split", async (page) => {
  await paste(page, "(;GN[one])(;GN[two])(;GN[three])");
  await press(page, "Games in file");
  await press(page, "Move game 3 up");
  await press(page, "Delete game 1");
  await press(page, "Add a game…");
  await enter(dialog(page), "Board size, such as 19 or 9x13", "9");
  assert.deepEqual((await saved(page)).match(/GN\[\w+\]|SZ\[9\]/g), ["GN[three]", "GN[two]", "SZ[9]"]);
  assert.match(readFileSync(await download(page, () => choose(page, "File", "Split into one file for each game")), "latin1"), /Pasted-3\.sgf/);
});

pageTest("guessing plays right moves, frames wrong ones and sums up the misses", async (page) => {
  await openGame(page, "(;;B[pd];W[dp];B[pp];W[dd])");
  await press(page, "Guess");
  await press(page, "Guess for Black");
  await click(page, "qd");
  await sees(page, /Not R16.*chose it \d+ of 200 times/);
  await page.locator(".board .outline").waitFor();
  await click(page, "pd");
  await has(page, ".place", "Move 2 ");
  await press(page, "Reveal");
  await sees(page, "1 of 2 moves found, 1 wrong guess");
  await sees(page, "was Q16; you tried R16");
  await press(page, "Another game");
  await has(page, ".versus", "GNU Go");
});

pageTest("continuations follow along, and labels keep their letters", async (page) => {
  await openGame(page, "(;LB[pd:K];B[pd];W[dp])");
  await press(page, "Continuations");
  await has(page, ".moves tbody tr", /^Play Q16: KQ16/);
  await drag(page, "ka", "si");
  await press(page, "Forward");
  await button(page, /^White at R14/).waitFor();
  await press(page, "Search this position");
  await page.waitForURL(/X=pd&area=kasi/);
});

pageTest("each export works, and users' text stays text", async (page) => {
  const html = "<img src=x onerror=alert(1)>";
  await openGame(page, `(;PB[${html}]C[${html}]LB[aa:${html}];B[ba];W[ca];B[ab];W[bb];B[ss];W[aa];B[jj];W[];B[ba])`);
  await has(page, ".versus", html);
  assert.equal(await comment(page).inputValue(), html);
  assert.equal(await page.locator("main img").count(), 0);
  await press(page, "Diagram");
  assert.equal(readFileSync(await download(page, () => press(page, "Download")), "latin1").slice(1, 4), "PNG");
  await press(page, "SVG");
  assert.match(await downloadText(page, () => press(page, "Download")), />&lt;img src=x onerror=alert\(1\)&gt;<\/text>/);
  await page.getByLabel("Next moves to number").fill("9");
  await press(page, "Sensei’s Library");
  const markup = await downloadText(page, () => press(page, "Download"));
  assert.match(markup, /^\$\$Bc 8 pass, 9 at 1\n.*\n\$\$ \| 6 1 2 \./);
  await press(page, "ASCII");
  await page.getByLabel("Text to export").fill("edited");
  await press(page, "Copy");
  await sees(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "edited");
  await press(page, "Whole game");
  await enter(page, "Moves in each figure", "4");
  await page.getByAltText("Figure 3 (9–9)").waitFor();
  await press(page, "SGF source");
  assert.match(await page.getByLabel("Text to export").inputValue(), /;B\[ba\];W\[ca\]/);
  await press(page, "Close");

  await paste(page, markup);
  await page.waitForURL(/X=abbajjss&O=bbca/);
  await searchFor(page, "X=pd&area=kasi");
  await choose(page, "More", "Diagram and statistics…");
  await page.getByLabel("List the games").check();
  await press(page, "ASCII");
  await page.waitForFunction(() => document.querySelector(".source").value.includes("GNU Go – GNU Go"));
  assert.match(await page.getByLabel("Text to export").inputValue(), /\d+ hits in \d+ games[^]*\na \w+: [^]*hits in Starter games/);
}, { permissions: ["clipboard-read", "clipboard-write"] });

pageTest("unsaved work belongs to one tab, and passes to another when that closes", async (page, { newTab }) => {
  await openGame(page, "(;B[aa])", "mine.sgf");
  await click(page, "pd");
  const other = await newTab(page.context());
  await press(other, "Editor");
  await has(other, ".files", "Untitled.sgf");
  assert.equal(await other.locator(".files", { hasText: "mine.sgf" }).count(), 0);
  await page.close();
  await has(other, ".files", "mine.sgf");
});
