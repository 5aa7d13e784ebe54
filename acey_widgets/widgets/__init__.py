"""The live widgets: the only code that imports anywidget, ipywidgets or traitlets."""
