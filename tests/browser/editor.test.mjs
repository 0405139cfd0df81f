import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { add, answered, beginEditing, button, choose, click, counted, dialog, download, downloadText, drag, enter, folder, games, has, openGame, pageTest, press, searchFor, sees } from "./harness.mjs";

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
  await choose(page, "File", "View only");
  await click(page, "aa");
  await sees(page, "Trying 1 move");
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
  await beginEditing(page);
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
  await sees(page, /Not R16.*chose it \d+ of 100 times/);
  await page.locator(".board .outline").waitFor();
  await click(page, "pd");
  await has(page, ".place", "Move 2 ");
  await press(page, "Reveal");
  await sees(page, "0 of 2 moves found at the first try, 1 wrong guess");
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
  await choose(page, "File", "Diagram");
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

const SAVED = "Saved in the library";
const tabs = (page) => page.locator(".files .file");
const hasComment = (page, text) => page.waitForFunction((text) => document.querySelector(".comment")?.value === text, text);

/** Opens the game that Ann played, from the list. */
async function openAnns(page) {
  await press(page, "Search");
  await page.getByRole("cell", { name: "Ann" }).click();
  await press(page.locator(".preview"), "Open");
  await has(page, ".versus", "Ann");
  await beginEditing(page);
}

async function saveComment(page, text) {
  await comment(page).fill(text);
  await press(page, "Save");
}

pageTest("a game of the library has one tab, which follows what another browser tab saves", async (page, { newTab }) => {
  await add(page, folder("club", games(0, 3)), 3);
  await openAnns(page);
  await saveComment(page, "first");
  await sees(page, SAVED);
  await openAnns(page);
  assert.equal(await tabs(page).count(), 1);
  const other = await newTab(page.context());
  await openAnns(other);
  await hasComment(other, "first");
  await comment(other).fill("second");
  await button(other, "Save").dblclick();
  await sees(other, SAVED);
  await openAnns(page);
  await hasComment(page, "second");
  assert.equal(await tabs(page).count(), 1);
  assert.equal(await button(other, "Save anyway").count(), 0);
});

pageTest("Save asks before it replaces what another browser tab saved, and both versions stay", async (page, { newTab }) => {
  await add(page, folder("club", games(0, 3)), 3);
  const other = await newTab(page.context());
  await openAnns(page);
  await openAnns(other);
  await saveComment(other, "theirs");
  await sees(other, SAVED);
  await saveComment(page, "mine");
  await press(page, "Save anyway");
  await sees(page, "The other version is under Recently deleted");

  await saveComment(other, "theirs again");
  await press(other, "Open the other version");
  await hasComment(other, "mine");
  await press(other, "0 (my version).sgf (unsaved)");
  await hasComment(other, "theirs again");

  await press(page, "Collections");
  await press(page.getByRole("listitem").filter({ hasText: "Replaced edit" }), "Restore");
  await hasComment(page, "theirs");
});

pageTest("restoring the original keeps the saved and the unsaved edit", async (page) => {
  await add(page, folder("club", games(0, 3)), 3);
  await openAnns(page);
  await saveComment(page, "saved");
  await sees(page, SAVED);
  await comment(page).fill("unsaved");
  await choose(page, "File", "Restore the original");
  await sees(page, "The original is restored");
  await choose(page, "File", "Restore the original");
  await sees(page, "This is the original");
  await press(page, "Collections");
  await page.getByRole("listitem").filter({ hasText: "Replaced edit" }).nth(1).waitFor();
});

pageTest("a game that is added to the library counts once, however it is edited and added again", async (page) => {
  await openGame(page, "(;PB[Ann];B[pd])", "one.sgf");
  await choose(page, "File", "Add this game to the library");
  await sees(page, "in the library now");
  await saveComment(page, "linked");
  await sees(page, SAVED);
  await openAnns(page);
  assert.deepEqual(await tabs(page).allInnerTexts().then((texts) => texts.map((text) => text.trim())), ["one.sgf"]);

  await openGame(page, "(;PB[Bo];B[dd])(;PB[Cy];B[pp])", "two.sgf");
  await choose(page, "File", "Add this game to the library");
  await counted(page, 2);
  await click(page, "jj");
  await choose(page, "File", "Add this game to the library");
  await sees(page, "Updated in the library");
  await counted(page, 2);
});

pageTest("a game whose collection was removed can be added when it is saved", async (page) => {
  await add(page, folder("club", games(0, 3)), 3);
  await openAnns(page);
  await press(page, "Collections");
  await page.getByLabel("Select club").check();
  await press(page, "Remove");
  await sees(page, "Removed “club”");
  await press(page, "Editor");
  await saveComment(page, "orphan");
  await press(page, "Add it to the library");
  await counted(page, 1);
});

pageTest("a link opens a game at a move, and a broken one says so", async (page, { site }) => {
  await add(page, folder("club", games(0, 3)), 3);
  await press(page, "Settings");
  await page.getByLabel("Open games in a new tab").check();
  await press(page, "Close");
  await page.evaluate(() => (window.open = (address) => ((window.opened = address), window)));
  await page.getByRole("cell", { name: "Ann" }).dblclick();
  const address = await (await page.waitForFunction(() => window.opened)).jsonValue();
  assert.match(address, /^#game=[0-9a-f]{16}&move=0$/);
  const other = await page.context().newPage();
  await other.goto(site.url + address.replace("move=0", "move=7"));
  await has(other, ".editor", /Move 7 .*Ann/s);
  await searchFor(page, "game=nonsense");
  await sees(page, "This link is broken");
  const released = encodeURIComponent(JSON.stringify([{ collection: 1, path: "club/0/0.sgf", number: 0, fingerprint: "0123456789abcdef" }, 7]));
  await searchFor(page, `game=${released}`);
  await sees(page, "That game is not in the library");
});

pageTest("a link follows a collection that is renamed, and says when it is off or unknown", async (page) => {
  await add(page, folder("club", games(0, 3)), 3);
  await add(page, folder("other", games(3, 5)), 5);
  await press(page, "Collections");
  await press(page, "club");
  await answered(page);
  const link = new URL(page.url()).hash;
  await press(page, "Collections");
  await page.getByLabel("Select club").check();
  await press(page, "Rename…");
  await enter(dialog(page), "Name", "league");
  await button(page, "league").waitFor();
  await searchFor(page, "X=pd");
  await searchFor(page, link);
  await has(page, ".chip", "Collection: league");
  await has(page, ".totals", /^3 games/);
  await press(page, "Collections");
  await page.getByLabel("Search league").click();
  await press(page, "Search");
  await sees(page, "The collection “league” is switched off.");
  await searchFor(page, `filter=${encodeURIComponent('{"collection":"theirs"}')}`);
  await sees(page, "The library has no collection named “theirs”.");
  await press(page, "Remove this filter");
  await has(page, ".totals", /^2 games/);
});
