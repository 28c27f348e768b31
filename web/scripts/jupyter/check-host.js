// In each of JupyterLite's pages, which would hang on a host that mislabels scripts or holds back wheels.

async function checkHost({ script, wheel, words }) {
  const ask = (address) => fetch(address, { method: "HEAD" }).catch(() => undefined); // it may be offline
  const [ofScript, ofWheel] = await Promise.all([script, wheel].map(ask));
  const isMislabelled = ofScript?.ok && !/script/.test(ofScript.headers.get("Content-Type"));
  if (!isMislabelled && ![401, 403, 404, 415].includes(ofWheel?.status)) return;
  const note = Object.assign(document.createElement("div"), { role: "alert" });
  note.style = "position: fixed; inset: 0 0 auto; z-index: 99999; padding: 0 16px; background: #fdebe7; color: #000";
  for (const [lang, textContent] of Object.entries(words[isMislabelled ? "scripts" : "wheels"])) {
    note.append(Object.assign(document.createElement("p"), { lang, textContent }));
  }
  document.documentElement.append(note);
}

checkHost(JSON.parse(document.currentScript.dataset.given));
