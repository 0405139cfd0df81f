// One rule for every number that is a link: it opens exactly the games, or the hits, that it counts.
import assert from "node:assert/strict";
import { add, answered, button, folder, games, has, invasions, pageTest, press, readGame, searchFor, sees, until, study } from "./harness.mjs";

const COUNT = /([\d,]*\d) (game|hit)s?\b/;

/** Follows the first few links that `links` finds. `prepare` brings them back each time. */
async function opensWhatItCounts(page, links, prepare) {
  await prepare();
  const counting = links.filter({ hasText: COUNT });
  await counting.first().waitFor();
  for (let place = Math.min(await counting.count(), 5) - 1; place >= 0; place--) {
    const [, number, unit] = (await counting.nth(place).textContent()).match(COUNT);
    await counting.nth(place).click();
    await answered(page);
    await has(page, ".totals", new RegExp(`(^| )${number} ${unit}`));
    await page.goBack();
    await prepare();
    await until(async () => (await counting.count()) >= place);
  }
}

pageTest("a review and the habits count the games that they open", async (page) => {
  await add(page, folder("club", invasions), 63);
  await readGame(page, invasions["own0.sgf"]);
  await press(page, "Review");
  await press(page, "I am Ann");
  await sees(page, "You played T17");
  await opensWhatItCounts(page, page.locator(".finding .link, .regions .link"), async () => {});
  await study(page, "Habits");
  await press(page, "Rank my habits");
  await opensWhatItCounts(page, page.locator(".finding .link"), async () => {});
});

pageTest("so do paths and a player's page", async (page) => {
  await add(page, folder("club", games(0, 150)), 150);
  await add(page, folder("mine", games(140, 200)), 210);
  await searchFor(page, "X=ijji&O=ii&area=iijj");
  await opensWhatItCounts(page, page.locator("button.card"), async () => {
    await press(page, "Lines");
    await page.getByText("How this pattern was reached").click();
  });
  await press(page, "Players");
  await press(page, /^Ann/);
  await page.locator(".players h2").waitFor();
  const all = button(page.locator(".page"), /^\d+ games$/).first();
  const [, played] = (await all.innerText()).match(COUNT);
  await all.click();
  await has(page, ".totals", ` ${played} without copies`);
});

pageTest("Last played opens the corner that it names, and Merge takes only a known name", async (page) => {
  await add(page, folder("club", { "a.sgf": "(;PB[Ann]PW[Bo]DT[2020];B[pd];W[qc];B[dp];W[cn])", "b.sgf": "(;PB[ann b];B[aa])" }), 2);
  await searchFor(page, "X=pd&area=kasi");
  await press(page, "History");
  await page.locator(".sightings tbody tr", { hasNotText: /Pattern|R17/ }).locator(".link").last().click();
  await has(page, ".place", "Move 3");
  await press(page, "Players");
  await press(page, /^Bo/);
  for (const [name, said] of [["Nobody", "has a player named “Nobody”"], ["Ann B", "The games of ann b now count"]]) {
    await page.getByLabel("Another spelling of this name").fill(name);
    await press(page, "Merge");
    await sees(page, said);
  }
  assert.deepEqual(await page.locator(".players .chip").allTextContents().then((chips) => chips.map((chip) => chip.trim())), ["ann b"]);
});
