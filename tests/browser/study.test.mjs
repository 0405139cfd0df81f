import assert from "node:assert/strict";
import { STAR_POINT, add, button, choose, click, dialog, download, drag, enter, file, folder, games, has, listed, pageTest, press, reference, searchFor, sees, shows, treeForm, study } from "./harness.mjs";

const files = games(0, 150);
const library = reference(files);
const name = ([x, y]) => `${"ABCDEFGHJKLMNOPQRST"[x.charCodeAt(0) - 97]}${116 - y.charCodeAt(0)}`;

function studyTest(title, work) {
  pageTest(title, async (page, tools) => {
    await add(page, folder("club", files), 150);
    await searchFor(page, "X=pd&area=kasi&turn=W");
    await work(page, tools);
  });
}

studyTest("the history of a move, honest win rates, and filtering by dragging", async (page) => {
  const [first] = library.history(STAR_POINT).continuations;
  await has(page, ".moves .wins", ` of ${first.records.white.won + first.records.white.lost}`);
  await press(page, "History");
  await has(page, ".sightings", first.last.date);
  await press(page, "Since 2016");
  await shows(page, library.search(STAR_POINT, { from: "2016" }));
  const box = await page.locator(".chart").first().boundingBox();
  await page.mouse.move(box.x + 5, box.y + 30);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.4, box.y + 30);
  await page.mouse.up();
  await has(page, ".chip", "Until: 2018");
  await press(page, "Filters");
  await dialog(page).getByLabel("Even with komi").selectOption("yes");
  await press(page, "Done");
  await shows(page, library.search(STAR_POINT, { from: "2016", to: "2018", even: true }));
});

studyTest("two groups are compared", async (page) => {
  await press(page, "History");
  await page.getByText("Compare two groups of games").click();
  const { games, moves } = library.compare(STAR_POINT, { to: "2015" }, { from: "2016" });
  await has(page, ".moves thead", `First: ${games[0]} games`);
  await has(page, ".moves tbody tr:first-child", name(moves[0].point));
  await press(page, "Second group");
  await enter(dialog(page), "Black", "ann");
  await press(page, "Done");
  await has(page, ".moves thead", `Second: ${library.search(STAR_POINT, { from: "2016", black: "ann" }).games} games`);
});

studyTest("sequences are played on the board, and paths lead to their games", async (page) => {
  await page.getByText("Options").click();
  await page.getByLabel("Moves from here in this order").check();
  await click(page, "qf nc");
  await shows(page, library.search({ ...STAR_POINT, sequence: [{ color: "white", point: "qf" }, { color: "black", point: "nc" }] }));
  await press(page, "Lines");
  await page.getByText("How this pattern was reached").click();
  const hits = Number.parseInt(await page.locator(".cards .share").first().innerText());
  await page.locator(".cards .card").first().click();
  await has(page, "[aria-busy=false] .totals", ` ${hits} hit`);
});

studyTest("a tree opens in the editor with its moves lettered", async (page) => {
  await treeForm(page);
  await press(page, "Grow the tree");
  const [, first] = library.tree(STAR_POINT, { minHits: 2 }).nodes;
  await has(page, ".board .marks", "A");
  await press(page, "Forward");
  assert.match(await page.getByLabel("Comment", { exact: true }).inputValue(), new RegExp(`Played ${first.count} times[^]*Example: `));
});

studyTest("a player has a page, and spellings merge", async (page) => {
  await press(page, "Players");
  await press(page, "Ann");
  await button(page, "50 games").first().waitFor();
  await page.getByLabel("Another spelling of this name").fill("Bo");
  await press(page, "Merge");
  await button(page, "150 games").first().waitFor();
  await button(page, /^2012: 13 games/).click();
  await listed(page, 13);
});

studyTest("earlier searches come back, and can be pinned and limited", async (page) => {
  await click(page, "qf");
  await drag(page, "la", "sh");
  await study(page, "Saved");
  await button(page.locator(".recent").last(), "Pin").click();
  await press(page, "Settings");
  await enter(page, "Recent searches to keep", "0");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => document.querySelectorAll(".recent").length === 1);
  await page.locator(".recent .card").click();
  await shows(page, library.search(STAR_POINT));
});

studyTest("saved searches go through a file, and only web links open", async (page) => {
  await choose(page, "More", "Save this search…");
  await page.getByLabel("Name", { exact: true }).fill("Star");
  await page.getByLabel("Link", { exact: true }).fill("https://example.org/star");
  await press(dialog(page), "Save");
  await study(page, "Saved");
  const exported = await download(page, () => press(page, "Export searches"));
  await press(page, "Delete Star");
  await sees(page, "Deleted “Star”");
  await page.getByLabel("Import searches").setInputFiles(file("bad.json", '[{"name": "Bad", "search": "", "link": "javascript:alert(1)"}]'));
  await button(page, "Bad").waitFor();
  await page.getByLabel("Import searches").setInputFiles(exported);
  await button(page, "Star").waitFor();
  assert.deepEqual(await page.locator(".saved a").evaluateAll((links) => links.map((link) => link.href)), ["https://example.org/star"]);
  await page.getByText("Shapes").click();
  await press(page, "Crosscut");
  await shows(page, library.search({ topLeft: [8, 8], rows: ["XO", "OX"] }));
});

studyTest("a link runs on a friend's games", async (page, { launch }) => {
  await enter(page, "Player", "ann");
  await has(page, ".chip", "Player: ann");
  const [friend, theirs] = [await launch(folder("profile", {})), games(150, 190)];
  await add(friend, folder("theirs", theirs), 40);
  await friend.goto(page.url());
  await shows(friend, reference(theirs).search(STAR_POINT, { player: "ann" }));
});

pageTest("a forum post has the page's figures and names the filters", async (page) => {
  await add(page, folder("club", games(0, 40)), 40);
  await searchFor(page, `X=pd&area=kasi&filter=${encodeURIComponent('{"from":"2016"}')}`);
  const [, rate, decided] = (await page.locator(".outcomes").innerText()).match(/(\d+)%\s*of (\d+)/);
  await choose(page, "More", "Diagram and statistics…");
  await press(page, "Forum");
  const post = () => page.getByLabel("Text to export").inputValue();
  assert.match(await post(), new RegExp(`^\\[go\\][^]*\\* From: 2016[^]*Black won ${rate}% of ${decided},`));
  await page.getByLabel("Only the board").check();
  assert.match(await post(), /^\[go\]\$\$[^[]*\[\/go\]\n$/);
});
