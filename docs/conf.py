"""The manual as a web site: `python -m tools.manual build`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

project = html_title = "acey-widgets"
extensions = [
    "myst_nb",
    "sphinx.ext.autodoc",
    "tools.manual.extension",
    "tools.manual.reference",
]

html_theme = "furo"
html_static_path = ["manual.css"]
html_css_files = ["manual.css"]
html_show_copyright = False
html_show_sourcelink = False

myst_heading_anchors = 4
# The tests hold the notebooks to their stored pictures, so those can be shown as they are.
nb_execution_mode = "off"

add_module_names = False
default_role = "literal"
toc_object_entries_show_parents = "hide"
python_use_unqualified_type_names = True
autodoc_member_order = "bysource"
autodoc_typehints_format = "short"
autodoc_preserve_defaults = True
autodoc_default_options = {"members": True, "undoc-members": True, "inherited-members": True}
