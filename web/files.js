// Turns drops, picked files and folder handles into sources that yield their files in groups.
import { say } from "./language.js";

/** Files and bytes in one group. */
const GROUP_FILES = 1500;
const GROUP_BYTES = 3e6;
/** Files that are being opened or read at once. The browser takes most of the time, in another process. */
const AT_ONCE = 64;
/** A folder with this file in it is an unpacked backup. */
const BACKUP = "katachi-backup.json";

/**
 * @typedef {{ path: string, open: () => Promise<File> }} Entry
 * @typedef {(path: string) => boolean} Test
 * @typedef {{ subfolders: boolean, wants: Test, backup?: (folder: string, entries: Entry[]) => void }} Rules
 *   With `backup`, the files of an unpacked backup go there.
 */

/** A folder, an archive or some loose files. */
class Source {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {{ folder: string, entries: Entry[] }[]} */
  #backups = [];
  #listing = Promise.resolve();
  #isListed = false;
  /** @type {(value?: unknown) => void} */
  #wake = () => {};
  /** Files that have been handed on. */
  done = 0;

  /**
   * @param {string | null} name `null` for loose files
   * @param {(found: (entry: Entry) => void, rules: Rules) => Promise<unknown>} list
   * @param {FileSystemHandle | null} [handle]
   */
  constructor(name, list, handle = null) {
    this.name = name;
    this.list = list;
    this.handle = handle;
    /** What to call a collection of it. */
    this.title = name ?? "";
  }

  /** @returns {number} Files found so far. */
  get found() {
    return this.#entries.length;
  }

  /** @returns {boolean} Whether an unpacked backup has been found in it so far. */
  get hasBackups() {
    return this.#backups.length > 0;
  }

  /** @returns {Promise<Map<string, File>[]>} The files of each unpacked backup in it, by their paths inside that. */
  async backups() {
    await this.#listing;
    const backups = [];
    for (const { folder, entries } of this.#backups) {
      const files = new Map();
      const waiting = entries.values();
      const openSome = async () => {
        for (const { path, open } of waiting) {
          // The restore tells of a file that is missing.
          const file = await open().catch(() => null);
          if (file) files.set(path.slice(folder.length + 1).normalize(), file);
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, openSome));
      backups.push(files);
    }
    return backups;
  }

  /**
   * @param {boolean} subfolders
   * @param {Test} wants
   * @returns {void}
   */
  start(subfolders, wants) {
    /** @type {(entry: Entry) => void} */
    const found = (entry) => {
      if (this.#entries.push(entry) - this.done >= GROUP_FILES) this.#wake();
    };
    /** @type {Rules["backup"]} */
    const backup = (folder, entries) => this.#backups.push({ folder, entries });
    this.#listing = this.list(found, { subfolders, wants, backup }).then(() => {
      this.#isListed = true;
    });
  }

  /**
   * The next paths, each followed by its bytes, its file, or why it could not be read. Empty at the end.
   * @returns {Promise<(string | ArrayBuffer | File)[]>}
   */
  async next() {
    while (!this.#isListed && this.found - this.done < GROUP_FILES) {
      await Promise.race([this.#listing, new Promise((wake) => (this.#wake = wake))]);
    }
    /** @type {(string | ArrayBuffer | File)[]} */
    const group = [];
    let bytes = 0;
    const read = async () => {
      while (this.done < this.found && group.length < GROUP_FILES * 2 && bytes < GROUP_BYTES) {
        const { path, open } = this.#entries[this.done];
        delete this.#entries[this.done++];
        const place = group.push(path, "") - 1;
        try {
          const file = await open();
          bytes += file.size;
          // The importer streams a large file by itself.
          group[place] = file.size > GROUP_BYTES / 4 ? file : await file.arrayBuffer();
        } catch (error) {
          group[place] = error instanceof Error ? error.message : String(error);
        }
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, read));
    return group;
  }
}

/**
 * Goes through a folder in the order of its names.
 * @template {{ name: string }} Item
 * @param {string} path
 * @param {Item} folder
 * @param {{ children(folder: Item): Promise<Item[]>, file(item: Item): (() => Promise<File>) | null }} api
 * @param {(entry: Entry) => void} found
 * @param {Rules} rules
 * @returns {Promise<void>}
 */
async function walk(path, folder, api, found, rules) {
  const children = await api.children(folder).catch((error) => {
    found({ path, open: () => Promise.reject(error) });
    return [];
  });
  if (rules.backup && children.some((child) => child.name === BACKUP && api.file(child))) {
    /** @type {Entry[]} */
    const entries = [];
    await walk(path, folder, api, (entry) => entries.push(entry), { subfolders: true, wants: () => true });
    return rules.backup(path, entries);
  }
  const named = children.map((child) => ({ inner: `${path}/${child.name}`, child }));
  for (const { inner, child } of named.sort((a, b) => (a.inner < b.inner ? -1 : 1))) {
    const open = api.file(child);
    if (!open && rules.subfolders) await walk(inner, child, api, found, rules);
    if (open && rules.wants(inner)) found({ path: inner, open });
  }
}

const ENTRIES = {
  /** @type {(folder: FileSystemEntry) => Promise<FileSystemEntry[]>} */
  async children(folder) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
    const all = [];
    // Each call gives at most 100.
    for (;;) {
      const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (some.length === 0) return all;
      all.push(...some);
    }
  },
  /** @type {(entry: FileSystemEntry) => (() => Promise<File>) | null} */
  file(entry) {
    if (!entry.isFile) return null;
    return () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
  },
};

const HANDLES = {
  /** @type {(folder: FileSystemHandle) => Promise<FileSystemHandle[]>} */
  children: (folder) => Array.fromAsync(/** @type {FileSystemDirectoryHandle} */ (folder).values()),
  /** @type {(handle: FileSystemHandle) => (() => Promise<File>) | null} */
  file: (handle) => (handle.kind === "file" ? () => /** @type {FileSystemFileHandle} */ (handle).getFile() : null),
};

/**
 * @param {string | null} name
 * @param {File[]} files
 * @returns {Source}
 */
function listed(name, files) {
  return new Source(name, async (found, rules) => {
    let entries = files.map((file) => ({ path: file.webkitRelativePath || file.name, open: async () => file }));
    const backups = entries.filter(({ path }) => path.endsWith(`/${BACKUP}`)).map(({ path }) => path.slice(0, -BACKUP.length));
    for (const inside of backups.filter((inner) => !backups.some((outer) => outer !== inner && inner.startsWith(outer)))) {
      if (!rules.subfolders && inside !== `${name}/`) continue;
      rules.backup?.(inside.slice(0, -1), entries.filter(({ path }) => path.startsWith(inside)));
      entries = entries.filter(({ path }) => !path.startsWith(inside));
    }
    /** @type {Test} */
    const wanted = (path) => !path.includes("/") || ((rules.subfolders || path.split("/").length === 2) && rules.wants(path));
    entries.filter(({ path }) => wanted(path)).sort((a, b) => (a.path < b.path ? -1 : 1)).forEach(found);
  });
}

/**
 * @param {File[]} files Loose files and archives, or the files of one folder.
 * @param {Test} isArchive
 * @returns {Promise<Source[]>}
 */
export async function fromFiles(files, isArchive) {
  const folder = files[0]?.webkitRelativePath.split("/")[0];
  if (folder) return [listed(folder, files)];
  const sources = files.filter((file) => isArchive(file.name)).map((file) => listed(file.name, [file]));
  const loose = files.filter((file) => !isArchive(file.name));
  const title = loose.length > 1 ? `${loose[0].name} and ${loose.length - 1} more` : loose[0]?.name;
  return title ? [...sources, Object.assign(listed(null, loose), { title })] : sources;
}

/**
 * @param {DataTransfer} transfer
 * @param {Test} isArchive
 * @returns {Promise<Source[]>}
 */
export async function fromDrop(transfer, isArchive) {
  // The items are gone after the first await.
  const items = [...transfer.items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    const handle = entry?.isDirectory && isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : null;
    return { folder: entry?.isDirectory ? entry : null, file: entry?.isDirectory ? null : item.getAsFile(), handle };
  });
  const folders = [];
  for (const { folder, handle } of items) {
    if (!folder) continue;
    folders.push(new Source(folder.name, (found, rules) => walk(folder.name, folder, ENTRIES, found, rules), await handle));
  }
  return [...folders, ...(await fromFiles(items.flatMap(({ file }) => file ?? []), isArchive))];
}

/**
 * @param {FileSystemDirectoryHandle} handle
 * @returns {Promise<Source[]>}
 */
export async function fromHandle(handle) {
  if ((await handle.requestPermission?.()) === "denied") throw new Error(say("error-folder-denied"));
  return [new Source(handle.name, (found, rules) => walk(handle.name, handle, HANDLES, found, rules), handle)];
}
