// The package and the crate as dependencies of other projects, and the examples in the docs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions, serve } from "../../tools/browser.mjs";

const project = mkdtempSync(join(tmpdir(), "katachi-consumer-"));
after(() => rmSync(project, { recursive: true }));
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
const write = (name, text) => writeFileSync(join(project, name), text);
const tool = (name) => resolve("node_modules/.bin", name);

write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", run("npm", "pack", "--silent", resolve("pkg")).trim());
const program = `await init(); const library = new Library(); document.title = "added " + library.add("a.sgf", "(;B[aa])").added;`;

async function titleOf(folder) {
  const [site, browser] = [await serve(folder), await chromium.launch(chromiumOptions)];
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.waitForFunction(() => document.title);
    return await page.title();
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

test("the examples in the docs run in Node, and pass the type checker", () => {
  const blocks = ["README.md", "docs/library.md"].map((page) => [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]).join("\n"));
  copyFileSync("tests/fixtures/games.tgz", join(project, "games.tgz"));
  blocks.forEach((code, at) => write(`example-${at}.js`, code));
  for (const at of [0, 1]) assert.match(run("node", `example-${at}.js`), /\d/);
  const options = ["--strict", "--checkJs", "--noEmit", "--module", "nodenext", "--target", "es2022", "--types", "node", "--typeRoots", resolve("node_modules/@types")];
  run(tool("tsc"), ...options, "example-0.js", "example-1.js");
  write("wrong.ts", 'import { Library, type Query } from "katachi"; const query: Query = { rows: ["X"] }; new Library().search(query);');
  assert.throws(() => run(tool("tsc"), ...options, "wrong.ts"), (error) => /topLeft/.test(error.stdout));
});

test("the package works from a plain script tag", async () => {
  write("index.html", `<script type="module">import init, { Library } from "./node_modules/katachi/index.js"; ${program}</script>`);
  assert.equal(await titleOf(project), "added 1");
});

test("the package works in a Vite app", async () => {
  write("index.html", `<script type="module">import init, { Library } from "katachi"; ${program}</script>`);
  run(tool("vite"), "build", "--base", "./");
  assert.equal(await titleOf(join(project, "dist")), "added 1");
});

test("the crate works from a git URL, without the browser's crates", () => {
  mkdirSync(join(project, "src"));
  write("Cargo.toml", `[package]\nname = "consumer"\nedition = "2024"\n[dependencies]\nkatachi = { git = "file://${resolve(".")}" }\n`);
  copyFileSync("Cargo.lock", join(project, "Cargo.lock"));
  copyFileSync("examples/main_line.rs", join(project, "src/main.rs"));
  const printed = run("cargo", "run", "--quiet", "--target-dir", resolve("target/consumer"), "--", resolve("tests/cases/utf8-bom.sgf"));
  assert.match(printed, /^1\. Q16 A19\n2\. B19 D4\n/m);
  assert.doesNotMatch(run("cargo", "tree"), /leptos|web-sys|wasm-bindgen/);
});
