"""An open notebook: its page, and a way into its kernel."""

import contextlib
import time
from typing import Any

import psutil
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page

from .browser import FIRST_RENDER_MS, PATIENCE_MS

# Voilà and marimo take no code from the page, so the harness adds this widget as a last cell.
PROBE_CELL = '''\
def _make_probe(namespace):
    import contextlib, io, traceback
    import anywidget

    class Probe(anywidget.AnyWidget):
        _esm = """export default { render({ model }) {
            window.harnessRun = (code) => new Promise((resolve) => {
                const id = Math.random();
                model.on("msg:custom", (reply) => reply.id === id && resolve(reply));
                model.send({ id, code });
            });
        } }"""

    def answer(probe, request, buffers):
        printed, error = io.StringIO(), None
        try:
            with contextlib.redirect_stdout(printed):
                exec(request["code"], namespace)
        except Exception:
            error = traceback.format_exc()
        probe.send({"id": request["id"], "printed": printed.getvalue(), "error": error})

    probe = Probe()
    probe.on_msg(answer)
    return probe

harness_probe = _make_probe(globals())
harness_probe'''

_PANEL = "jupyterapp.shell.currentWidget"
_KERNEL = f"{_PANEL}.sessionContext.session.kernel"
KERNEL_IS_READY = """() => {
    const panel = window.jupyterapp?.shell.currentWidget;
    const kernel = panel?.sessionContext?.session?.kernel;
    if (kernel?.connectionStatus !== "connected" || !panel.context.isReady) return false;
    // A kernel that was idle all along reports nothing until it is asked something.
    if (kernel.status === "unknown") kernel.requestKernelInfo().catch(() => {});
    return kernel.status === "idle";
}"""
_EXECUTE = f"""async (code) => {{
    const future = {_KERNEL}.requestExecute({{ code, store_history: false, stop_on_error: false }});
    let printed = "";
    future.onIOPub = ({{ content }}) => {{
        if (content.name === "stdout") printed += content.text;
    }};
    const {{ content }} = await future.done;
    return {{ printed, error: content.status === "ok" ? null : content.traceback.join("\\n") }};
}}"""
_CELL_ERRORS = f"""() => [...{_PANEL}.model.cells]
    .flatMap((cell) => cell.toJSON().outputs ?? [])
    .filter((output) => output.output_type === "error")
    .map((output) => output.traceback.join("\\n"))"""


class KernelError(Exception):
    """A cell, or code given to `Tab.run`, raised."""


class Tab:
    """A notebook open in any host. `page` is Playwright's; `errors` are uncaught JS errors."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        page.on("pageerror", self._note_error)

    def _note_error(self, error: PlaywrightError) -> None:
        report = error.stack or str(error)
        # Notebook 7.7 raises this by itself while it loads its settings.
        if not ("(reading 'schema')" in report and "notebook_core" in report):
            self.errors.append(report)

    def wait_until_ready(self) -> None:
        self.page.wait_for_function("() => 'harnessRun' in window", timeout=FIRST_RENDER_MS)

    def _execute(self, code: str) -> Any:
        return self._within_patience("(code) => harnessRun(code)", code)

    def _within_patience(self, script: str, argument: object, ms: int = FIRST_RENDER_MS) -> Any:
        """Playwright's evaluate has no time limit of its own."""
        return self.page.evaluate(
            f"""(argument) => Promise.race([({script})(argument), new Promise((_, reject) =>
                setTimeout(() => reject(new Error("The kernel did not answer")), {ms}))])""",
            argument,
        )

    def run(self, code: str) -> str:
        """Run code in the notebook's kernel and return what it printed, stripped."""
        reply = self._execute(code)
        if reply["error"]:
            raise KernelError(reply["error"])
        return str(reply["printed"]).strip()

    def wait_until(self, expression: str) -> None:
        """Wait for a Python expression to be true: a click and `run` may overtake each other."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while self.run(f"print(bool({expression}))") != "True":
            if time.monotonic() > deadline:
                raise TimeoutError(f"Never became true in the kernel: {expression}")
            self.page.wait_for_timeout(25)

    def set_delay(self, round_trip_ms: int) -> None:
        """Hold every WebSocket message for half this time in each direction.

        marimo sends by HTTP, so there only the way back is held.
        """
        self.page.evaluate("(ms) => { harnessNetwork.delay = ms }", round_trip_ms)

    def drop(self, words: str, count: int = 1) -> int:
        """Lose the kernel's next messages with these words. Returns how many were still due."""
        swap = """([drop, drops]) => {
            const due = harnessNetwork.drops;
            Object.assign(harnessNetwork, { drop, drops });
            return due;
        }"""
        return int(self.page.evaluate(swap, [words, count]))

    def traffic(self) -> int:
        """WebSocket bytes sent and received since the page loaded."""
        return int(self.page.evaluate("harnessNetwork.sent + harnessNetwork.received"))

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_ready()

    def kill_kernel(self) -> None:
        """Crash the kernel. Jupyter servers then start an empty one."""
        psutil.Process(int(self.run("print(__import__('os').getpid())"))).kill()

    def close(self) -> None:
        self.page.context.close()


class JupyterTab(Tab):
    """A notebook open in JupyterLab, Notebook 7 or JupyterLite."""

    def wait_until_ready(self) -> None:
        self.page.wait_for_function(KERNEL_IS_READY, timeout=FIRST_RENDER_MS, polling=100)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def _execute(self, code: str) -> Any:
        return self._within_patience(_EXECUTE, code)

    def start(self, code: str) -> None:
        """Start code without waiting for it, to keep the kernel busy."""
        self.page.evaluate(f"(code) => {{ {_KERNEL}.requestExecute({{ code }}) }}", code)

    def command(self, name: str, **arguments: object) -> None:
        """Run a Jupyter command, such as "notebook:clear-all-cell-outputs", to its end."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self._within_patience(script, [name, arguments], 3 * FIRST_RENDER_MS)

    def run_all(self) -> None:
        """Run every cell, and raise if one fails."""
        self.command("notebook:run-all-cells")
        if errors := self.page.evaluate(_CELL_ERRORS):
            raise KernelError("\n".join(errors))

    def switch_to(self, path: str) -> None:
        """Open another notebook on this kernel, emptied of names. In Pyodide a new one is slow."""
        self.run("get_ipython().reset()")
        script = f"""async (path) => {{
            const kernel = {{ id: {_KERNEL}.id }};
            await jupyterapp.commands.execute("docmanager:open", {{ path, kernel }});
        }}"""
        self._within_patience(script, path)
        self.page.wait_for_function(f"(path) => {_PANEL}.context.path === path", arg=path)
        self.wait_until_ready()

    def set_theme(self, theme: str) -> None:
        name = f"JupyterLab {theme.title()}"
        self.page.wait_for_function("() => document.body.dataset.jpThemeName")
        if self.page.evaluate("document.body.dataset.jpThemeName") != name:
            self.command("apputils:change-theme", theme=name)
            self.page.wait_for_function("(n) => document.body.dataset.jpThemeName === n", arg=name)
            self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def reload(self) -> None:
        """Save, then load the page again. The kernel lives on."""
        self.command("docmanager:save")
        super().reload()

    def restart_kernel(self) -> None:
        self._within_patience(f"() => {_KERNEL}.restart()", None)
        self.wait_until_ready()

    def shut_down_kernel(self) -> None:
        """End the kernel for good, as Binder does after ten idle minutes."""
        self._within_patience(f"() => {_PANEL}.sessionContext.shutdown()", None, PATIENCE_MS)

    def close(self) -> None:
        with contextlib.suppress(PlaywrightError):  # The test may have left the page.
            self.shut_down_kernel()
        super().close()
