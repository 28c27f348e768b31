// What JupyterLite loads as a prebuilt extension, before it reads its address. This is the interface
// that a bundler would generate, so plugins.js needs no build.

{
  // JupyterLite pastes the folder of `path` into a line of Python. A link must not be able to end that string.
  const unsafe = /["\\%\p{Cc}]/u;
  const address = new URL(location);
  const kept = [...address.searchParams].filter(([key, value]) => /^(path|factory)$/.test(key) && !unsafe.test(value));
  address.search = new URLSearchParams(kept);
  history.replaceState(history.state, "", address);

  const script = new URL("plugins.js", document.currentScript.src);
  let shared;
  const library = async (name) => (await Object.values(shared[name])[0].get())();

  globalThis._JUPYTERLAB ??= {};
  globalThis._JUPYTERLAB.takenoko = {
    init(libraries) {
      shared = libraries;
    },
    async get() {
      const plugins = await (await import(script)).plugins(library);
      return () => plugins;
    },
  };
}
