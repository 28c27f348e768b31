// A notebook that was once saved hides the site's own for good. So after a release, Python is shown
// what is saved, and decides as the installed command does: see web/saved_copies.py.

const here = (name) => new URL(name, import.meta.url);

async function savedNotebooks(contents, builtAt, folder = "") {
  const saved = {};
  for (const { type, path, last_modified } of (await contents.get(folder, { content: true })).content) {
    if (type === "directory") Object.assign(saved, await savedNotebooks(contents, builtAt, path));
    else if (type === "notebook" && Date.parse(last_modified) !== builtAt * 1000) {
      saved[path] = (await contents.get(path, { content: true, format: "text" })).content;
    }
  }
  return saved;
}

async function askPython(question) {
  const worker = new Worker(here("copies-worker.js"), { type: "module" });
  const { data, message } = await new Promise((resolve) => {
    Object.assign(worker, { onmessage: resolve, onerror: resolve });
    worker.postMessage(JSON.stringify(question));
  });
  worker.terminate();
  if (!data) throw new Error(message);
  return JSON.parse(data);
}

async function update(contents, site, { builtAt, record }, lang) {
  const key = `takenoko notebooks ${site.pathname}`;
  const before = JSON.parse(localStorage.getItem(key)) ?? {};
  const changed = Object.keys(record).filter((name) => record[name].file !== before[name]?.file);
  if (!changed.length) return;

  const saved = await savedNotebooks(contents, builtAt);
  const shipped = {};
  for (const name of changed.filter((name) => name in saved)) {
    const response = await fetch(new URL(`jupyter/files/${name}`, site), { cache: "no-cache" });
    shipped[name] = await response.text();
  }
  const answer = Object.keys(shipped).length ? await askPython({ saved, shipped, record: before, lang }) : {};
  for (const name of answer.remove ?? []) await contents.delete(name);
  for (const [name, original] of Object.entries(answer.add ?? {})) {
    await contents.save(name, { type: "notebook", format: "json", content: JSON.parse(shipped[original]) });
  }
  const fresh = Object.fromEntries(changed.map((name) => [name, record[name]]));
  localStorage.setItem(key, JSON.stringify({ ...before, ...fresh, ...answer.record }));
  return answer.news;
}

// Gives what the user is to be told, if anything. After a failure, the next visit tries again.
export async function updateCopies(contents, site) {
  const release = await (await fetch(here("notebooks.json"), { cache: "no-cache" })).json();
  const lang = release.languages[new URLSearchParams(location.search).get("path")] ?? release.firstLanguage;
  return update(contents, site, release, lang).catch((error) => {
    console.warn(error);
    return { title: "Takenoko", sentences: [release.unkept[lang]] };
  });
}
