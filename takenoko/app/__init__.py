"""App mode: the notebooks as web pages with no code, rendered by Voilà on the Jupyter server."""

import os
from pathlib import Path

from traitlets.config import Config

from .pages import prepare

# Binder's other extensions expect JupyterLab around them.
EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


def configure(config: Config) -> Config:
    """Set up a Jupyter server's Voilà. In a configuration file, call `configure(get_config())`."""
    # Voilà looks for templates on Jupyter's path only.
    folders = str(Path(__file__).parent), os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))
    config.VoilaConfiguration.template = "takenoko"
    config.VoilaConfiguration.prelaunch_hook = prepare
    config.VoilaConfiguration.extension_allowlist = EXTENSIONS
    return config
