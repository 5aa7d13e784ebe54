// Shows recorded snapshots on the real front end, and measures each.
async ([source, scenes, words]) => {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const { default: widget } = await import(url);
  const listeners = {};
  const emit = (event, ...values) => {
    for (const listener of listeners[event] ?? []) listener(...values);
  };
  const WHOLE_BOARD = { movable: true, _without: [], _size: { height: "" }, _listening: [] };
  let revision = 0;
  let state;
  // Each is a new game to the board, which then draws it at once instead of pacing it.
  const take = ({ snapshot, options }) => {
    revision += 1;
    const pace = snapshot.pace && { ...snapshot.pace, step: null };
    const still = { revision, game: revision, frames: [], bot: false, pace };
    state = { ...WHOLE_BOARD, ...options, _words: words, snapshot: { ...snapshot, ...still } };
  };
  const model = {
    get: (name) => state[name],
    on: (event, listener) => (listeners[event] ??= []).push(listener),
    off: (event, listener) => listeners[event].splice(listeners[event].indexOf(listener), 1),
    send: ({ id }) => queueMicrotask(() => emit("msg:custom", { ok: true, reply: id, revision })),
  };
  let close;
  let kind;

  window.showMoment = async (scene, index) => {
    const { taps } = scenes[scene].moments[index];
    take(scenes[scene].moments[index]);
    const now = "course" in state.snapshot.panels ? "course" : "game";
    if (now === kind) emit("change:snapshot");
    else {
      close?.();
      [close, kind] = [widget.render({ model, el: document.body }), now];
    }
    for (const selector of taps) document.querySelector(selector).click();
    // Only microtasks: letting the browser paint each moment would treble the time.
    for (let i = 0; i < 20; i++) await null;
  };
  window.playScenes = async (inspect = () => {}) => {
    const found = [];
    for (const [scene, { title, moments }] of scenes.entries()) {
      let first;
      let doubles;
      for (const [index, { label, due }] of moments.entries()) {
        await showMoment(scene, index);
        const root = document.querySelector(".acey");
        const faults = oneScreen.faults(root, due);
        inspect(title);
        first ??= oneScreen.fixed(root);
        if (oneScreen.fixed(root) !== first) faults.push("something has moved");
        // Their notes differ from roll to roll, but a message must not shift them.
        const before = doubles;
        doubles = root.querySelector("[data-double]")?.getBoundingClientRect().y;
        if (Math.abs(before - doubles) > 0.5 && /refused|hinted/.test(label)) {
          faults.push("the doubles have moved");
        }
        found.push(...faults.map((fault) => `${title}, ${label} (${scene}:${index}): ${fault}`));
      }
    }
    return found;
  };
};
