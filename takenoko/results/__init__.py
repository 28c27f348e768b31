"""What a cell shows. Each value gives a plain `Result`, and `bundle` turns that into output."""

from .bundles import bundle
from .result import Face, Result, Shown

__all__ = ["Face", "Result", "Shown", "bundle"]
