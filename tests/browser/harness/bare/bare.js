// Runs a notebook in a new kernel and shows only its widgets: anywidgets, and boxes of them.
const query = new URLSearchParams(location.search);
const token = `token=${query.get("token")}`;
const api = async (path, options) => (await fetch(`/api/${path}?${token}`, options)).json();
const [notebook, kernel] = await Promise.all([
  api(`contents/${query.get("notebook")}`),
  api("kernels", { method: "POST" }),
]);
document.body.dataset.jpThemeLight = query.get("theme") !== "dark";

const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernel.id}/channels?${token}`);
const models = new Map();
const running = new Map();
const drawings = [];

function send(msg_type, content) {
  const header = { msg_id: crypto.randomUUID(), msg_type, session: "bare", version: "5.3" };
  socket.send(
    JSON.stringify({ channel: "shell", header, parent_header: {}, metadata: {}, content }),
  );
  return header.msg_id;
}

const run = (code) =>
  new Promise((finish) => {
    running.set(send("execute_request", { code, silent: false, stop_on_error: false }), {
      finish,
      result: { printed: "", error: null },
    });
  });

/** What anywidget gives a widget's code as its `model`. */
class Model {
  #listeners = [];
  #unsaved = {};

  constructor(id, state) {
    Object.assign(this, { id, state });
  }

  widget_manager = { get_model: async (id) => models.get(id) };
  get = (name) => this.state[name];
  on = (event, listener) => this.#listeners.push({ event, listener });
  send = (content) => send("comm_msg", { comm_id: this.id, data: { method: "custom", content } });

  off(event, listener) {
    this.#listeners = this.#listeners.filter((e) => e.event !== event || e.listener !== listener);
  }

  emit(event, ...values) {
    for (const each of [...this.#listeners]) if (each.event === event) each.listener(...values);
  }

  update(changes) {
    const differs = (name) => JSON.stringify(changes[name]) !== JSON.stringify(this.state[name]);
    const changed = Object.keys(changes).filter(differs);
    Object.assign(this.state, changes);
    for (const name of changed) this.emit(`change:${name}`);
  }

  set(name, value) {
    this.#unsaved[name] = value;
    this.update({ [name]: value });
  }

  save_changes() {
    send("comm_msg", { comm_id: this.id, data: { method: "update", state: this.#unsaved } });
    this.#unsaved = {};
  }
}

const linked = (reference) => models.get(reference.replace("IPY_MODEL_", ""));

function follow(model, name, apply) {
  model.on(`change:${name}`, () => apply(model.get(name)));
  apply(model.get(name));
}

async function drawAnywidget(model, el) {
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = model.get("_css") ?? "";
  const code = new Blob([model.get("_esm")], { type: "text/javascript" });
  const { default: widget } = await import(URL.createObjectURL(code));
  await widget.render({ model, el });
}

function drawBox(model, el) {
  el.classList.add("widget-box", `widget-${model.get("_view_name").slice(0, -4).toLowerCase()}`);
  const views = new Map();
  follow(model, "children", (children) => {
    for (const [child, view] of views) if (!children.includes(child)) view.remove();
    children.forEach((child, index) => {
      if (!views.has(child)) views.set(child, viewOf(linked(child)));
      const view = views.get(child);
      if (el.children[index] !== view) el.insertBefore(view, el.children[index] ?? null);
    });
  });
}

function viewOf(model) {
  const el = document.createElement("div");
  el.classList.add("lm-Widget", ...model.get("_dom_classes"));
  const layout = linked(model.get("layout"));
  for (const name of Object.keys(layout.state).filter((name) => !name.startsWith("_"))) {
    follow(layout, name, (value) => el.style.setProperty(name.replaceAll("_", "-"), value));
  }
  drawings.push(model.get("_esm") ? drawAnywidget(model, el) : drawBox(model, el));
  return el;
}

socket.addEventListener("message", (event) => {
  const { header, parent_header, content } = JSON.parse(event.data);
  const request = running.get(parent_header.msg_id);
  const { comm_id: id, data } = content;
  switch (header.msg_type) {
    case "comm_open":
      return models.set(id, new Model(id, data.state));
    case "comm_msg":
      if (data.method === "update") models.get(id).update(data.state);
      if (data.method === "custom") models.get(id).emit("msg:custom", data.content, []);
      return;
    case "display_data":
    case "execute_result": {
      const view = data["application/vnd.jupyter.widget-view+json"];
      if (view && !window.harnessRun) document.body.append(viewOf(models.get(view.model_id)));
      return;
    }
    case "stream":
      if (request && content.name === "stdout") request.result.printed += content.text;
      return;
    case "error":
      if (request) request.result.error = content.traceback.join("\n");
      return;
    case "status":
      if (content.execution_state === "idle") request?.finish(request.result);
  }
});

await new Promise((opened) => socket.addEventListener("open", opened));
window.harnessCellErrors = [];
for (const cell of notebook.content.cells.filter((cell) => cell.cell_type === "code")) {
  const { error } = await run(cell.source);
  if (error) window.harnessCellErrors.push(error);
}
await Promise.all(drawings);
window.harnessRun = run;
