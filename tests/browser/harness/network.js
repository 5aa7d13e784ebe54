// Wraps WebSocket so that a test can delay messages, in order, drop some, and count their bytes.
(() => {
  const network = { delay: 0, sent: 0, received: 0, drop: "", drops: 0 };
  const text = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));
  window.harnessNetwork = network;
  const size = (data) => data.byteLength ?? data.size ?? new Blob([data]).size;

  const lane = () => {
    let queue = Promise.resolve();
    let waiting = 0;
    return {
      isClear: () => network.delay === 0 && waiting === 0,
      hold(deliver) {
        const due = new Promise((resolve) => setTimeout(resolve, network.delay / 2));
        waiting += 1;
        queue = queue
          .then(() => due)
          .then(() => {
            waiting -= 1;
            deliver();
          });
      },
    };
  };

  window.WebSocket = class extends WebSocket {
    #out = lane();

    constructor(...args) {
      super(...args);
      const incoming = lane();
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        network.received += size(event.data);
        if (network.drops > 0 && text(event.data).includes(network.drop)) {
          network.drops -= 1;
          return event.stopImmediatePropagation();
        }
        if (incoming.isClear()) return;
        event.stopImmediatePropagation();
        incoming.hold(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    send(data) {
      network.sent += size(data);
      if (this.#out.isClear()) super.send(data);
      else this.#out.hold(() => super.send(data));
    }
  };
})();
