"""The whole product as a static site. `python -m web` builds it; README.md explains it."""
