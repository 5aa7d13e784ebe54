"""Real Jupyter hosts in a real browser, for the browser tests and the scripts in tools/.

with chromium() as browser, Lab(browser) as lab:
    tab = lab.open(["from acey_widgets import Board", "board = Board(); board"])
    tab.page.screenshot(path="board.png")
    print(tab.run("print(board.game.phase)"))
"""

from .browser import chromium, new_page
from .hosts import Bare, Host, Lab, Marimo, Notebook, Voila
from .server import Server, acey, free_port
from .tabs import JupyterTab, KernelError, Tab

__all__ = [
    "Bare",
    "Host",
    "JupyterTab",
    "KernelError",
    "Lab",
    "Marimo",
    "Notebook",
    "Server",
    "Tab",
    "Voila",
    "acey",
    "chromium",
    "free_port",
    "new_page",
]
