"""Tests for shelfmark."""
