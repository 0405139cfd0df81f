// The main flow in browsers other than Chromium.
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { STAR_POINT, archiveOf, games, reference, serve } from "./harness.mjs";

async function mainFlow(driver) {
  const site = await serve();
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
  const reads = async (selector, text) => driver.wait(until.elementTextMatches(await find(selector), text), 30_000);
  const starPoint = reference(games(0, 30)).search(STAR_POINT);
  try {
    await driver.get(`${site.url}#X=pd&area=kasi`);
    await driver.wait(() => driver.executeScript("return !!navigator.serviceWorker.controller"), 30_000);
    await site.close();
    await (await find(".welcome input[multiple]:not([webkitdirectory])")).sendKeys(archiveOf(games(0, 30)));
    await reads(".count", /^30 games/);
    // The driver's own refresh is a forced one, which passes the service worker by.
    await driver.get("about:blank");
    await driver.get(`${site.url}#X=pd&area=kasi`);
    await reads(".count", /^30 games/);
    await reads(".totals", new RegExp(`^${starPoint.games} games\\s+${starPoint.hits} hits`));
    await (await find(".hit")).click();
    await find(".board .outline");
    await driver.executeScript("[...document.querySelectorAll('button')].find((button) => button.textContent === 'Review').click()");
    await find(".timeline .known[d^=M]");
  } finally {
    await Promise.all([driver.quit(), site.close()]);
  }
}

test("Firefox imports, reloads, searches and opens a hit, offline", async () => {
  const options = new firefox.Options().addArguments("-headless", "--width=1440", "--height=900").setBinary(resolve(".tools/test/bin/FirefoxApp/firefox"));
  const service = new firefox.ServiceBuilder(resolve(".tools/test/bin/geckodriver"));
  await mainFlow(await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build());
});

test("WebKit does the same", async () => {
  const port = await findFreePort();
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 30_000);
    await mainFlow(await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName: "MiniBrowser" }).build());
  } finally {
    process.kill(-server.pid);
  }
});
