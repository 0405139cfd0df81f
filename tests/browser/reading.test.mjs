// Reading a game, going through hits, and the pages of players and events.
import assert from "node:assert/strict";
import { add, answered, button, choose, click, dialog, downloadText, enter, folder, has, listed, pageTest, press, readGame, searchFor, sees, until } from "./harness.mjs";

const record = (info, moves) => `(;${info}${moves.split(" ").map((move, at) => `;${"BW"[at % 2]}[${move}]`).join("")})`;
const MATCH = {
  "2.sgf": record("EV[3rd Pine Cup Title]RO[2]DT[2020-02-01]PB[Bo]PW[Ann]RE[W+R]", "qq dp cn fq aa"),
  "1.sgf": record("EV[3rd Pine Cup Title]RO[1]DT[2020-01-01]PB[Ann]PW[Bo]RE[W+R]", "pd qf pj dp cn ck"),
  "3.sgf": record("EV[3rd Pine Cup Title]RO[3]DT[2020-03-01]PB[Ann]PW[Bo]RE[B+R]", "pd qf qh"),
  "old.sgf": record("EV[2nd Pine Cup]RO[Final]DT[2019]PB[Cy]PW[Ann]RE[B+R]", "jj"),
};
const APPROACH = "X=pd&O=qf&area=kasi";
const asFile = (page) => downloadText(page, () => choose(page, "File", "Download as SGF"));

pageTest("each example finds games among the starter games", async (page) => {
  for (const place of [0, 1, 2]) {
    await button(page, /^Try /).nth(place).click();
    await has(page, "[aria-busy=false] .totals", /^\d\d+ games \d+ hits/);
    await page.goBack();
  }
});

pageTest("a move that is tried changes no file, unless it is kept", async (page) => {
  await readGame(page, "(;PB[Ann];B[pd];W[dp])");
  assert.ok((await page.getByLabel("Comment", { exact: true }).boundingBox()).height <= 1);
  const original = await asFile(page);
  await press(page, "Forward");
  await click(page, "jj kk");
  await sees(page, "Trying 2 moves");
  assert.equal(await asFile(page), original);
  await press(page, "Return to the game");
  await has(page, ".place", "Move 1 ");
  await click(page, "cc");
  assert.equal(await page.locator(".files", { hasText: "*" }).count(), 0);
  await press(page, "Keep");
  assert.match((await asFile(page)).replaceAll("\n", ""), /;B\[pd\]\(;W\[dp\]\)\(;W\[cc\]\)\)$/);
});

pageTest("a hit opens like the pattern, marks what was played, and leads to the next", async (page) => {
  await add(page, folder("club", MATCH), 4);
  await searchFor(page, APPROACH);
  await page.locator(".game", { hasText: "2020-02-01" }).locator(".hit").click();
  await has(page, ".place", "Move 3 · R14");
  await has(page, ".moves tr:has(.played)", "O17");
  await has(page, ".occasion", /Colours are swapped.*W\+R/);
  await press(page, "Original");
  await has(page, ".place", "Move 3 · C6");
  await press(page, "Original");
  await click(page, "rd");
  await press(page, "Keep");
  assert.match((await asFile(page)).replaceAll("\n", ""), /;B\[qq\];W\[dp\];B\[cn\]\(;W\[fq\];B\[aa\]\)\(;W\[bp\]\)/);
  await press(page, "Next hit");
  await has(page, ".place", "Move 2 · R14");
  await press(page, "Next hit");
  await has(page, ".place", "Move 5 · R14");
  await page.getByLabel("Comment", { exact: true }).fill("unsaved");
  await press(page, "Previous hit");
  await has(page, ".place", "Move 2 ");
  await press(page, "Previous game");
  await has(page, ".occasion", "2020-02-01");
});

pageTest("only a player's moves are counted, and rounds are listed", async (page) => {
  await add(page, folder("club", MATCH), 4);
  await searchFor(page, APPROACH);
  await has(page, ".totals", "3 games 4 hits");
  await enter(page, "Player", "Bo");
  await press(page, "Only this player’s moves");
  await has(page, ".totals", "1 game 1 hit");
  await has(page, ".moves tbody", "R11");
  await press(page, "Filters");
  await page.goBack();
  await dialog(page).waitFor({ state: "hidden" });
  await until(() => page.url().includes("movesOf"));
  await searchFor(page, "");
  await press(page, "Games");
  await page.locator("summary", { hasText: "Columns" }).click();
  await page.getByLabel("Round", { exact: true }).check();
  await has(page, ".game", "Final");
});

pageTest("events and players have addresses, and follow the filters", async (page) => {
  await add(page, folder("club", MATCH), 4);
  await press(page, "Events");
  await press(page, /^Pine Cup/);
  await sees(page, "Ann 2–1 Bo");
  assert.deepEqual((await page.locator(".pairing").allInnerTexts()).map((text) => text.match(/\d/)[0]), ["1", "2", "3"]);
  await page.getByLabel("Edition").selectOption({ index: 1 });
  await has(page, ".pairing", "Cy");
  await page.reload();
  await has(page, ".pairing", "Cy");

  await page.locator(".pairing").click();
  await press(page, "Ten moves later");
  await has(page, ".place", "Move 1 ");
  await page.reload();
  await has(page, ".editor", /Move 1 .*Cy/s);

  await press(page, "Players");
  await press(page, /^Ann/);
  await button(page, "4 games").first().waitFor();
  await button(page.locator(".names"), /^Cy/).click();
  await has(page, ".players h2", "Cy");
  await page.goBack();
  await has(page, ".players h2", "Ann");
  await press(page, "Filters");
  await enter(dialog(page), "From", "2020");
  await press(page, "Done");
  await until(() => page.url().includes("2020"));
  await page.reload();
  await button(page, "3 games").first().click();
  await answered(page);
  await listed(page, 3);
});
