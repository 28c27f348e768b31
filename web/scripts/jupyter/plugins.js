// What the site adds to JupyterLite, or does in its place. web/jupyter.py disables the plugins that these replace.

import { keepOffline, serviceWorker } from "../../../../offline.js";
import { updateCopies } from "./copies.js";

const SITE = new URL("../../../../", import.meta.url);
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const LINK = "display: block; padding: 8px 0; color: var(--jp-content-link-color); text-decoration: underline";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// JupyterLite's own would unregister the site's service worker, which already does its job.
function sharedWorker({ IServiceWorkerManager, ServiceWorkerManager }, { IKernelClient }) {
  class Manager extends ServiceWorkerManager {
    async _initialize() {}
    get enabled() {
      return Boolean(navigator.serviceWorker?.controller);
    }
  }
  return {
    id: "takenoko:service-worker",
    provides: IServiceWorkerManager,
    requires: [IKernelClient],
    async activate(app, kernels) {
      await serviceWorker(SITE);
      const manager = new Manager({ contents: app.serviceManager.contents });
      manager.registerStdinHandler("kernel", (request) => kernels.handleStdin(request));
      return manager;
    },
  };
}

// JupyterLab drops a cell that is run before the notebook has its kernel.
function patientCells({ INotebookCellExecutor, runCell }) {
  return {
    id: "takenoko:patient-cells",
    provides: INotebookCellExecutor,
    activate: () => ({
      async runCell(options) {
        await options.sessionContext?.ready;
        return runCell(options);
      },
    }),
  };
}

// A kernel ends with its page, so a saved widget would open as "model not found". Its picture stays.
const picturesOnly = {
  id: "takenoko:pictures-only",
  activate({ serviceManager: { contents } }) {
    const save = contents.save.bind(contents);
    contents.save = (path, model) => {
      const outputs = (model.content?.cells ?? []).flatMap((cell) => cell.outputs ?? []);
      for (const output of outputs) delete output.data?.[WIDGET_VIEW];
      return save(path, model);
    };
  },
};

// No notebook opens until every plugin has been activated.
function freshCopies({ Dialog, showDialog }, { Widget }) {
  return {
    id: "takenoko:fresh-copies",
    async activate(app) {
      const news = await updateCopies(app.serviceManager.contents, SITE);
      if (!news) return;
      const body = new Widget();
      for (const textContent of news.sentences) body.node.append(element("p", { textContent }));
      for (const [path, textContent] of Object.entries(news.links ?? {})) {
        const href = `../notebooks/index.html?${new URLSearchParams({ path })}`;
        body.node.append(element("a", { href, textContent, target: "_blank", style: LINK }));
      }
      app.restored.then(() => showDialog({ title: news.title, body, buttons: [Dialog.okButton()] }));
    },
  };
}

// On a home screen there is no Back button.
function wayHome({ Widget }) {
  return {
    id: "takenoko:way-home",
    activate(app) {
      const node = element("a", { id: "takenoko-home", href: SITE });
      const icon = Object.assign(new Image(28, 28), { src: new URL("icon-192.png", SITE), alt: "Takenoko" });
      icon.style = "display: block; margin: 4px 8px; border-radius: 6px";
      node.append(icon);
      app.shell.add(new Widget({ node }), "top", { rank: 0 });
    },
  };
}

// The rest of the site is fetched once Python has started, which is when it can answer a question.
function offline({ INotebookTracker }) {
  return {
    id: "takenoko:offline",
    optional: [INotebookTracker],
    activate(_, notebooks) {
      notebooks?.widgetAdded.connect(async (_, { sessionContext }) => {
        await sessionContext.ready;
        await sessionContext.session?.kernel?.requestIsComplete({ code: "" });
        keepOffline(SITE, "notebooks");
      });
    },
  };
}

export async function plugins(library) {
  const [apputils, notebook, liteApputils, liteServices, widgets] = await Promise.all(
    [
      "@jupyterlab/apputils",
      "@jupyterlab/notebook",
      "@jupyterlite/apputils",
      "@jupyterlite/services",
      "@lumino/widgets",
    ].map(library),
  );
  return [
    sharedWorker(liteApputils, liteServices),
    patientCells(notebook),
    picturesOnly,
    freshCopies(apputils, widgets),
    wayHome(widgets),
    offline(notebook),
  ].map((plugin) => ({ ...plugin, autoStart: true }));
}
