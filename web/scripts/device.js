// Keeps Python's data folder, which is in memory, in the browser's IndexedDB, and follows what other tabs
// keep there. takenoko/storage/folder.py is the other end.

const NAME = "takenoko";
const FILES = "files";

function opened() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// The database is opened each time, since a phone may close it while the page is out of sight.
async function transact(mode, work) {
  const database = await opened();
  try {
    await new Promise((resolve, reject) => {
      const transaction = database.transaction(FILES, mode);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore(FILES));
    });
  } finally {
    database.close();
  }
}

export class Device {
  trouble = ""; // or "full" or "refused", until something has been kept again
  #versions = new Map(); // of each file, as this tab last saw it in the database
  #loaded = false;
  #unkept = new Set();
  #mergers = new Map();
  #queue = Promise.resolve();
  #otherTabs = new BroadcastChannel(NAME);

  constructor(FS, root, onTrouble) {
    Object.assign(this, { FS, root, onTrouble });
    this.#otherTabs.onmessage = ({ data: names }) => this.#inTurn(() => this.#fetch(names));
  }

  load() {
    return this.#inTurn(() => this.#fetchAll());
  }

  // Until all that Python has written so far is stored, or has failed to be.
  settled() {
    return this.#queue;
  }

  // Python has written or removed these files. Any that could not be kept before are tried again.
  keep(...names) {
    for (const name of names) this.#unkept.add(name);
    this.#inTurn(() => this.#store());
  }

  // If another tab has changed the file since this one saw it, `merge` gets that tab's bytes.
  onClash(name, merge) {
    this.#mergers.set(name, merge.copy()); // Python only lends an argument
  }

  #inTurn(work) {
    this.#queue = this.#queue.then(work).catch((error) => {
      this.trouble = error?.name === "QuotaExceededError" ? "full" : "refused";
      this.onTrouble?.(this.trouble);
    });
    return this.#queue;
  }

  async #fetchAll() {
    await transact("readonly", (files) => {
      files.getAll().onsuccess = ({ target }) => {
        for (const record of target.result) this.#take(record.name, record);
      };
    });
    this.#loaded = true;
  }

  #fetch(names) {
    return transact("readonly", (files) => {
      for (const name of names) files.get(name).onsuccess = ({ target }) => this.#take(name, target.result);
    });
  }

  #take(name, record) {
    if (this.#unkept.has(name)) return;
    const { FS } = this;
    const path = `${this.root}/${name}`;
    this.#versions.set(name, record?.version);
    if (FS.analyzePath(path).exists) FS.unlink(path); // a new file gets a new stamp
    if (!record) return;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, record.data);
    FS.utime(path, record.time, record.time);
  }

  async #store() {
    if (!this.#loaded) await this.#fetchAll();
    const names = [...this.#unkept];
    const versions = new Map();
    try {
      await transact("readwrite", (files) => {
        for (const name of names) {
          files.get(name).onsuccess = ({ target }) => versions.set(name, this.#replace(files, name, target.result));
        }
      });
    } catch (error) {
      for (const name of names) this.#unkept.add(name);
      throw error;
    }
    for (const [name, version] of versions) this.#versions.set(name, version);
    this.#otherTabs.postMessage(names);
    this.trouble = "";
  }

  // No other tab can come between the reading of `stored` and this.
  #replace(files, name, stored) {
    this.trouble = ""; // or Python could not write what it merges
    if (stored && stored.version !== this.#versions.get(name)) this.#mergers.get(name)?.(stored.data);
    this.#unkept.delete(name);
    const { FS } = this;
    const path = `${this.root}/${name}`;
    if (!FS.analyzePath(path).exists) return void files.delete(name);
    const version = Math.random();
    files.put({ name, version, data: FS.readFile(path), time: FS.stat(path).mtime.getTime() });
    return version;
  }
}
