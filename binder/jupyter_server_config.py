"""What the `takenoko` command sets up, for a server that Binder or JupyterHub starts."""

import os

from takenoko.app import configure

start = os.environ.get("JUPYTERHUB_DEFAULT_URL") or "/lab/tree/notebooks/00_start.ipynb"
c = configure(get_config())  # noqa: F821
c.ServerApp.default_url = c.LabApp.default_url = start
# A kernel that no page is connected to. This file wins over the host's, so wait no longer than
# mybinder.org does.
c.MappingKernelManager.cull_idle_timeout = 600
c.MappingKernelManager.cull_interval = 60
