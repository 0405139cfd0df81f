// Random actions on the page. After each, its numbers must be the library's answer to the address.
import assert from "node:assert/strict";
import { seeded } from "../../tools/seeded.mjs";
import { add, answered, button, click, drag, enter, folder, games, locate, pageTest, press, reference, until } from "./harness.mjs";

const SEED = Number(process.env.KATACHI_SEED ?? 1);
const STEPS = Number(process.env.KATACHI_STEPS ?? 120);
const POINTS = "pd dp dd pp qd dc cd pq qc qf nc fq cn qp".split(" ");
const files = games(0, 200);
const library = reference(files);

/** The games and the hits that an address asks for. The empty board lists all games, and has no hits. */
function expected(address) {
  const parts = new URLSearchParams(new URL(address).hash.slice(1));
  const filter = JSON.parse(parts.get("filter") ?? "{}");
  const points = (key) => (parts.get(key)?.match(/../g) ?? []).map((point) => [...point].map((letter) => letter.charCodeAt(0) - 97));
  if (["X", "O", "any", "area", "next", "around"].every((key) => !parts.has(key))) return [library.select(filter).length];
  const [[[x0, y0]], reach] = [parts.has("around") ? points("around") : [[0, 0]], Number(parts.get("around")?.slice(2) ?? 9999)];
  const radius = Math.max(2, Math.floor(Math.sqrt(reach)));
  const surroundings = [[x0, y0].map((at) => (at < 5 ? 0 : Math.max(0, at - radius))), [x0, y0].map((at) => (at > 13 ? 18 : Math.min(18, at + radius)))];
  const [[left, top], [right, bottom]] = parts.has("area") ? points("area") : surroundings;
  const board = Array.from({ length: 19 }, () => Array(19).fill("."));
  for (const [key, cell] of [["X", "X"], ["O", "O"], ["any", "*"]]) for (const [x, y] of points(key)) board[y][x] = cell;
  const near = board.map((row, y) => row.map((cell, x) => ((x - x0) ** 2 + (y - y0) ** 2 <= reach ? cell : "*")));
  const rows = near.slice(top, bottom + 1).map((row) => row.slice(left, right + 1).join(""));
  const next = { B: "black", W: "white" }[parts.get("next") ?? (parts.has("around") && (parts.get("turn") ?? "B"))];
  const query = { topLeft: [left, top], rows, fixedColor: rows.join("").length === 361 && reach >= 9999, next };
  const { games, hits } = library.search(query, filter);
  return [games, hits];
}

pageTest("after any action, the numbers are those of the address", async (page) => {
  await add(page, folder("club", files), 200);
  const { below, pick } = seeded(SEED);
  const ifThere = async (locator, act = (found) => found.click()) => {
    const count = await locator.count();
    if (count > 0) await act(locator.nth(below(Math.min(count, 3))));
  };
  const enabled = (name) => button(page, name).and(page.locator(":enabled"));
  const canGoBack = () => page.evaluate(() => navigation.canGoBack);
  const actions = {
    stone: () => click(page, pick(POINTS)),
    "double click on the board": () => locate(page, pick(POINTS)).then(({ x, y }) => page.mouse.dblclick(x, y)),
    rectangle: () => drag(page, ...pick([["ka", "si"], ["ak", "is"], ["aa", "si"]])),
    continuation: () => ifThere(button(page, /^Play [A-T]\d/)),
    "double click on a continuation": () => ifThere(button(page, /^Play [A-T]\d/), (found) => found.dblclick()),
    elsewhere: () => ifThere(button(page, "Elsewhere")),
    clear: () => page.keyboard.press("c"),
    player: async () => {
      await enter(page, "Player", pick(["Ann", "Bo", "elik", "", "nobody"]));
      await page.getByLabel("Player", { exact: true }).blur();
    },
    "remove a filter": () => ifThere(page.locator(".chips .chip button")),
    "other filters": async () => {
      await press(page, "Filters");
      await ifThere(enabled(pick(["Earlier filters", "Later filters"])));
      await press(page, "Done");
    },
    undo: () => page.keyboard.press("Control+z"),
    "undo twice, and play at once": async () => {
      await page.keyboard.press("Control+z");
      await page.keyboard.press("Control+z");
      await click(page, pick(POINTS));
    },
    redo: () => page.keyboard.press("Control+Shift+z"),
    back: async () => (await canGoBack()) && page.evaluate(() => navigation.back().committed.then(() => {})),
    forward: () => page.evaluate(() => navigation.canGoForward && navigation.forward().committed.then(() => {})),
    screen: () => press(page, pick(["Players", "Events", "Study", "Collections", "Editor"])),
    game: () =>
      ifThere(page.locator("[role=rowgroup] .game", { hasText: /\w/ }), async (row) => {
        await row.dblclick({ position: { x: 20, y: 10 } });
        await press(page, "Forward");
      }),
  };
  const done = [];
  const numbers = async (selector) => ((await page.locator(selector).innerText()).match(/[\d,]*\d/g) ?? []).map((text) => Number(text.replaceAll(",", "")));
  for (let step = 0; step < STEPS; step++) {
    done.push(pick(["stone", "continuation", "clear", ...Object.keys(actions)]));
    await actions[done.at(-1)]();
    await page.waitForTimeout(40);
    await press(page, "Search");
    await answered(page);
    let seen;
    const agrees = async () => {
      const right = expected(page.url());
      seen = [[...(await numbers(".totals")).slice(0, right.length), (await page.locator(".games").getAttribute("aria-rowcount")) - 1], [...right, right[0]]];
      return String(seen[0]) === String(seen[1]);
    };
    await until(agrees).catch(() => assert.deepEqual(...seen, `${seen.join(" is not ")} at ${page.url()} after ${done.slice(-8).join(", ")}`));
  }
});
