// Drives the built page in Chromium, with its storage on disk, and times what it shows.
import { rmSync } from "node:fs";
import { answered, drop, launchProfile, serve } from "../tools/browser.mjs";
import { scratchPath } from "./measure.mjs";

/** @import { Page } from "playwright-core" */

export const PATIENCE = 900_000;
export const THREE_FOUR = "X=qd&area=kasi";

/**
 * Runs `work` on a page with an empty library.
 * @template T
 * @param {(page: Page, url: string) => Promise<T>} work
 * @param {string} [root]
 * @returns {Promise<T>}
 */
export async function withPage(work, root) {
  const [site, profile] = [await serve(root), scratchPath("profile")];
  const context = await launchProfile(profile);
  try {
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(watch);
    const page = await context.newPage();
    await page.goto(site.url);
    await answered(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    return await work(page, site.url);
  } finally {
    await context.close();
    await site.close();
    rmSync(profile, { recursive: true });
  }
}

/**
 * In the page: notes when the last input came, the longest task, and the frame after the first answer.
 * @returns {void}
 */
function watch() {
  const seen = Object.assign(window, { input: 0, longest: 0, firstAnswer: 0 });
  for (const type of ["drop", "pointerup", "keydown", "popstate", "change"]) addEventListener(type, () => (seen.input = performance.now()), true);
  new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (seen.longest = Math.max(seen.longest, task.duration)))).observe({ type: "longtask" });
  const first = new MutationObserver(() => {
    if (!document.querySelector(".totals")) return;
    first.disconnect();
    requestAnimationFrame(() => (seen.firstAnswer = performance.now()));
  });
  first.observe(document, { childList: true, subtree: true });
}

/**
 * Milliseconds from the input that `act` makes until the frame in which an element has that text.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @param {string} selector
 * @param {RegExp} text
 * @param {boolean} [isDrawn] Without it the frame is not waited for, which a tab behind another draws only once a second.
 * @returns {Promise<number>}
 */
export async function until(page, act, selector, text, isDrawn = true) {
  const waiting = await page.evaluateHandle(
    ({ selector, source, isDrawn }) => ({
      done: new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!new RegExp(source).test(document.querySelector(selector)?.textContent ?? "")) return;
          observer.disconnect();
          const end = () => resolve(performance.now() - /** @type {any} */ (window).input);
          if (isDrawn) requestAnimationFrame(end);
          else end();
        });
        observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
      }),
    }),
    { selector, source: text.source, isDrawn },
  );
  await act();
  return waiting.evaluate(({ done }) => done);
}

/** @type {(page: Page, path: string, games: number) => Promise<number>} */
export const timeImport = (page, path, games) => until(page, () => drop(page, [path]), ".count", new RegExp(`^${games.toLocaleString("en")} games`));

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
