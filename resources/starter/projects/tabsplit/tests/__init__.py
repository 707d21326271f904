"""Tests for tabsplit."""
