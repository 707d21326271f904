"""Quick answers from access logs."""

__version__ = "1.2.0"
