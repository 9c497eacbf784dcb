// Whether the Python behind this page is still there.

const ASK_EVERY_MS = 10000;

export function pageConfig() {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
}

// Voila tells a page nothing when its idle kernel is stopped, so one view asks for them all.
function isMissingFromServer() {
  const shared = (window.playaKernel ??= { ...pageConfig(), askedAt: performance.now() });
  if (shared.kernelId && !shared.isMissing && performance.now() - shared.askedAt > ASK_EVERY_MS) {
    shared.askedAt = performance.now();
    fetch(`${shared.baseUrl}api/kernels/${shared.kernelId}?no_track_activity=1`).then(
      (reply) => (shared.isMissing = reply.status === 404),
      () => {},
    );
  }
  return shared.isMissing;
}

export class KernelWatch {
  constructor(manager, signal) {
    this.manager = manager;
    // A connection can drop and come back between two looks, and lose replies all the same.
    const changes = this.kernel?.connectionStatusChanged;
    const note = (_, status) => (this.hasDropped ||= status !== "connected");
    changes?.connect(note);
    signal.addEventListener("abort", () => changes?.disconnect(note));
  }

  get kernel() {
    return this.manager?.kernel ?? this.manager?.context?.sessionContext?.session?.kernel;
  }

  // "dead", "away" (now, or at some time since the last look) or "there".
  look() {
    const { kernel, hasDropped } = this;
    this.hasDropped = false;
    this.hadKernel ||= Boolean(kernel);
    if (!kernel) return this.hadKernel ? "dead" : "there";
    if (kernel.status === "dead" || kernel.isDisposed || isMissingFromServer()) return "dead";
    return kernel.connectionStatus === "connected" && !hasDropped ? "there" : "away";
  }
}
