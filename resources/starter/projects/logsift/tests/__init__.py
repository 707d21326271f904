"""Tests for logsift."""
