"""The whole product as a static site. `python -m web` builds it; docs/site.md explains it."""
