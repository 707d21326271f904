"""Tests for inkpress."""
