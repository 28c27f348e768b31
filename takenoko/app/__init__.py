"""The Jupyter server around the notebooks: JupyterLab, and app mode's pages with no code."""

import os
from pathlib import Path

from traitlets.config import Config

# Binder's other extensions expect JupyterLab around them.
EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


def configure(config: Config) -> Config:
    """Set up a Jupyter server. In a configuration file, call `configure(get_config())`."""
    # Imported late, since the site uses `copies` in a browser, where there is no server.
    from .contents import WidgetContentsManager
    from .kernels import PageKernelManager
    from .pages import prepare

    # Jupyter finds voila/, our template, and labconfig/, which stops its news, on these paths only.
    for path in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        folders = str(Path(__file__).parent), os.environ.get(path)
        os.environ[path] = os.pathsep.join(filter(None, folders))
    config.ServerApp.contents_manager_class = WidgetContentsManager
    config.ServerApp.kernel_manager_class = PageKernelManager
    config.VoilaConfiguration.template = "takenoko"
    config.VoilaConfiguration.prelaunch_hook = prepare
    config.VoilaConfiguration.extension_allowlist = EXTENSIONS
    return config
