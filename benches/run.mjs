// Usage: ./dev bench [section...]. Without names it runs all sections but the slow ones.
// Every section checks its answers, and fails if one is wrong.
import { cpus } from "node:os";
import { features } from "./features.mjs";
import { loose, million, page } from "./page.mjs";
import { editor, parse } from "./records.mjs";
import { review } from "./review.mjs";
import { filters, search, study } from "./search.mjs";
import { stored } from "./stored.mjs";

/** @type {Record<string, () => Promise<void>>} */
const usual = { search, filters, study, page, parse, editor };
/** @type {Record<string, () => Promise<void>>} */
const all = { ...usual, review, loose, features, million, stored };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);
const unknown = names.find((name) => !(name in all));
if (unknown) throw new Error(`there is no section ${unknown}; choose from ${Object.keys(all).join(", ")}`);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of names) {
  console.log(`\n## ${name}`);
  await all[name]();
}
