// Puts the archives of a folder on a site, with the list from which the page offers them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ARCHIVE = /\.(zip|tar|tgz|tar\.gz|7z)$/i;

/**
 * An archive's name and credit come from a JSON file beside it, such as `club.zip.json`.
 * @param {string} folder
 * @param {string} site
 * @param {(path: string) => number} countGames
 * @returns {number} How many it offers.
 */
export function offerCollections(folder, site, countGames) {
  const published = join(site, "games");
  rmSync(published, { recursive: true, force: true });
  mkdirSync(published);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => ARCHIVE.test(file)).sort() : [];
  const offers = files.map((file) => {
    const path = join(folder, file);
    const content = readFileSync(path);
    const about = existsSync(`${path}.json`) ? JSON.parse(readFileSync(`${path}.json`, "utf8")) : {};
    const games = countGames(path);
    if (games === 0) throw new Error(`${path} has no games, or is damaged`);
    writeFileSync(join(published, file), content);
    const hash = createHash("sha256").update(content).digest("hex");
    return { file, name: String(about.name ?? file.replace(ARCHIVE, "")), credit: String(about.credit ?? ""), bytes: content.length, games, hash };
  });
  writeFileSync(join(published, "index.json"), JSON.stringify(offers));
  return offers.length;
}
