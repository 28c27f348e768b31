"""What the `takenoko` command sets up, for a server that Binder or JupyterHub starts."""

from takenoko.app import configure

c = configure(get_config())  # noqa: F821
c.ServerApp.default_url = c.LabApp.default_url = "/lab/tree/notebooks/00_start.ipynb"
