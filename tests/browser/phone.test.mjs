// On a phone the board and its answers are in view together, and fingers do what they mean.
import assert from "node:assert/strict";
import { STAR_POINT, answered, archiveOf, button, counted, games, has, locate, pageTest, readGame, reference, searchFor, sees, shows } from "./harness.mjs";

const files = games(0, 150);
const starPoint = reference(files).search(STAR_POINT);
const archive = archiveOf(files);
const UPRIGHT = { width: 390, height: 664 };

const tap = async (page, point) => page.touchscreen.tap(...Object.values(await locate(page, point)));

async function swipe(page, from, by, to) {
  const session = await page.context().newCDPSession(page);
  for (const [type, point] of [["touchStart", from], ["touchMove", by], ["touchMove", to], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [await locate(page, point)] : [] });
  }
}

/** Whether all of it can be seen: its top and its bottom are neither scrolled away nor covered. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });

async function areInView(...locators) {
  for (const locator of locators) assert.ok(await isInView(locator), `${locator} is not in view`);
}

/** The pairs of controls and texts that print over each other, and those that leave the window sideways. */
const overprinted = (page) =>
  page.evaluate(() => {
    document.querySelector(".panel").scrollTop = 0;
    const parts = [...document.querySelectorAll("header button, .left > * > :not(.quiet), .toolbar button, .place, .totals, .outcomes, .panel > .tabs button, .summary summary, .passage > *, .trial > *, .player")];
    const shown = parts.filter((part) => part.checkVisibility() && !part.closest("details:not([open]) > div")).map((part) => [part, part.getBoundingClientRect()]);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const name = (part) => part.ariaLabel ?? (part.textContent || part.className);
    return shown.flatMap(([one, box], at) => [
      ...(box.right > innerWidth + 1 || one.scrollWidth > one.clientWidth + 2 && one.matches(".totals, .place") ? [name(one)] : []),
      ...shown.slice(at + 1).filter(([other, its]) => !one.contains(other) && meet(box, its)).map(([other]) => `${name(one)} and ${name(other)}`),
    ]);
  });

function phoneTest(name, viewport, work) {
  pageTest(name, async (page) => {
    assert.doesNotMatch(await page.locator(".welcome").innerText(), /drop/i);
    await page.getByLabel("Choose files or archives").setInputFiles(archive);
    await counted(page, 150);
    await button(page, "Dismiss").tap();
    await work(page);
  }, { viewport, hasTouch: true, isMobile: true });
}

for (const viewport of [UPRIGHT, { width: 720, height: 340 }, { width: 667, height: 331 }]) {
  phoneTest(`a phone of ${viewport.width}×${viewport.height} searches, replays and records by finger`, viewport, async (page) => {
    await tap(page, "pd");
    await swipe(page, "ka", "oe", "si");
    await answered(page);
    assert.equal(new URL(page.url()).hash, "#X=pd&turn=W");
    await button(page, "Choose a rectangle").tap();
    await swipe(page, "ka", "oe", "si");
    await shows(page, starPoint);
    assert.deepEqual(await overprinted(page), []);
    await button(page, "Games").tap();
    await page.locator(".hit").first().tap();
    await button(page, "Next hit").waitFor();
    assert.deepEqual(await overprinted(page), []);
    await tap(page, "jj");
    await button(page, "Keep").waitFor();
    assert.deepEqual(await overprinted(page), []);
    await button(page, "Start").tap();
    await button(page, "Forward").tap();
    await button(page, "Edit game").tap();
    await tap(page, "jj");
    await page.locator(".board .aim").waitFor();
    await button(page, "Forward").tap();
    await page.locator(".board .aim").waitFor({ state: "detached" });
    await tap(page, "jj");
    await has(page, ".place", "Move 2");
    await tap(page, "jj");
    await has(page, ".place", "Move 3 · K10");
    assert.deepEqual(await overprinted(page), []);
  });
}

phoneTest("the board and three continuations are in view together, in a search and in a game", UPRIGHT, async (page) => {
  const [board, third] = [page.locator(".board-area .board"), page.locator(".moves tbody tr").nth(2)];
  const spacing = async () => (await locate(page, "qd")).x - (await locate(page, "pd")).x;
  const whole = await spacing();
  await searchFor(page, "X=pd&area=kasi");
  await areInView(board, third, button(page, "Undo last change"));
  assert.ok((await spacing()) > 1.5 * whole);
  await page.locator(".moves tbody tr").last().scrollIntoViewIfNeeded();
  await areInView(board, button(page, "Undo last change"));

  await button(page, "Games").tap();
  await page.locator(".hit").first().tap();
  await has(page, ".moves .played", /./);
  await areInView(board, third, page.locator(".place"), button(page, "Forward"));

  await readGame(page, "(;PB[Ann];B[pd];W[dp])");
  await button(page, "Guess").tap();
  await button(page, "Guess for Black").tap();
  await tap(page, "qd");
  await tap(page, "qd");
  await sees(page, /Not R16/);
  await areInView(board, page.locator(".verdict"));
});
