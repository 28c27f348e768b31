"""Drives the site's JupyterLite, in a `hosting.Visitor`."""

from playwright.sync_api import expect

from support.lab import NOTEBOOK

SLOW = 120_000  # ms, for whatever waits for Python to start


def open_notebook(visitor, name):
    """Only until its cells show, which is long before its kernel is ready."""
    visitor.visit(f"jupyter/notebooks/index.html?path={name}")
    wait_for_cells(visitor)


def wait_for_cells(visitor):
    visitor.page.wait_for_function(f"() => {NOTEBOOK}?.context?.isReady", timeout=SLOW)


def cells(visitor):
    return visitor.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")


def contents(visitor, method, *arguments):
    call = "([method, given]) => jupyterapp.serviceManager.contents[method](...given)"
    return visitor.page.evaluate(call, [method, arguments])


def wait_until_live(visitor):
    """For a live page."""
    expect(visitor.page.locator("body")).to_have_attribute("data-stage", "live", timeout=SLOW)


def wait_until_kept(visitor, part="reading"):
    """Until the service worker has this part of the site, and has done what it can for now."""
    kept = visitor.page.locator(f"html[data-offline~={part}][data-keeping='']")
    expect(kept).to_be_attached(timeout=SLOW)
