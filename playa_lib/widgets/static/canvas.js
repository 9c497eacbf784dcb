// Hands a frame's drawing to ipycanvas, and reads back which painting is on show (see painter.py).

const SIGNALS = 512;

// In one message with its frame, a drawing reaches the screen together with its words.
export async function draw(widgetManager, frame) {
  // Two views of one widget get the same frame, and share its canvases.
  const [managerId, ...batches] = frame.drawing.splice(0);
  if (!batches.length) return;
  const manager = await widgetManager.get_model(managerId);
  for (const batch of batches) {
    const bytes = new TextEncoder().encode(JSON.stringify(batch));
    manager.trigger("msg:custom", { dtype: "uint8", shape: [bytes.length] }, [bytes]);
  }
}

export function shows(host, painting) {
  const canvas = host?.querySelector("canvas.playa-signal");
  return canvas && signalIn(canvas.getContext("2d")) === painting % SIGNALS;
}

// Browsers that resist fingerprinting garble the pixels that a page reads.
export function canReadPixels() {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  context.fillStyle = "rgb(16,112,240)";
  context.fillRect(0, 0, 1, 1);
  return signalIn(context) === 3 * 8 + 7 * 64;
}

function signalIn(context) {
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha ? (red >> 5) + (green >> 5) * 8 + (blue >> 5) * 64 : -1;
}
