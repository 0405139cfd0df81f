// Trunk's last step. It adds the files that are not Rust, and moves all that belongs to one build
// into a folder named by its hash, so that a page can never mix the files of two builds.
// KATACHI_STARTER names an archive to bundle in place of the starter games, and KATACHI_GAMES the folder to offer.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { offerCollections } from "./offers.mjs";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("this script is run by Trunk");
const app = join(site, "app");

const ownStarter = process.env.KATACHI_STARTER;
/** @type {(path: string) => number} */
const countGames = (path) => Number(execFileSync("cargo", ["run", "--quiet", "--locked", "--example", "count", "--", path], { encoding: "utf8" }));
const offered = offerCollections(process.env.KATACHI_GAMES ?? "games", site, countGames);
// A program's games are no first impression to make where real ones are a tap away.
writeFileSync(join(app, "starter"), ownStarter || !offered ? readFileSync(ownStarter || "assets/starter.tgz") : "");
for (const name of ["boot.js", "worker.js", "files.js", "device.js", "offers.js"]) copyFileSync(join("web", name), join(app, name));
await build({ input: "web/language.js", output: { file: join(app, "language.js"), minify: true } });
// Hosts compress what ends in .txt.
copyFileSync("assets/players.tsv", join(app, "players.txt"));
for (const name of readdirSync("assets/languages")) {
  const catalogue = readFileSync(join("assets/languages", name), "utf8");
  writeFileSync(join(app, `words-${name.replace(".ftl", ".txt")}`), catalogue.replace(/^(#.*)?\n/gm, ""));
}
const styles = readdirSync("style").sort();
writeFileSync(join(app, "style.css"), styles.map((name) => readFileSync(join("style", name), "utf8")).join("\n"));
const beside = readdirSync("assets/site");
for (const name of beside) copyFileSync(join("assets/site", name), join(site, name));

const page = readFileSync(join(site, "index.html"), "utf8").replace("<html", ownStarter ? "<html data-own-starter" : "<html");
const serviceWorker = readFileSync("web/service-worker.js", "utf8");
const inside = readdirSync(app).sort();
const hash = createHash("sha256").update(page).update(serviceWorker);
for (const name of inside) hash.update(readFileSync(join(app, name)));
for (const name of beside) hash.update(readFileSync(join(site, name)));
const folder = `app-${hash.digest("hex").slice(0, 12)}`;

renameSync(app, join(site, folder));
writeFileSync(join(site, "index.html"), page.replaceAll('"app/', `"${folder}/`));
const paths = [...beside, ...inside.map((name) => `${folder}/${name}`)];
/** @type {(path: string) => string} */
const integrity = (path) => `sha256-${createHash("sha256").update(readFileSync(join(site, path))).digest("base64")}`;
const files = Object.fromEntries(paths.map((path) => [path, integrity(path)]));
writeFileSync(join(site, "service-worker.js"), `const BUILD = ${JSON.stringify({ folder, files })};\n${serviceWorker}`);
