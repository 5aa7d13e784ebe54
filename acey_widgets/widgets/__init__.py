"""Thin adapters that carry a session through traitlets and anywidget."""
