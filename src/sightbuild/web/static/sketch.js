// A pad to draw on, with a pointer or the keyboard.

const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_PIXELS = 16;

/** Returns a function that opens the pad, `fresh` or on the last drawing. `onUse` gets the drawing as a PNG. */
export function sketchPad(dialog, onUse) {
  const canvas = dialog.querySelector("canvas");
  const ink = canvas.getContext("2d");
  const strokes = [];
  let pen = [canvas.width / 2, canvas.height / 2];
  let down = false;

  function paint(withPen = false) {
    Object.assign(ink, {
      fillStyle: "#fff",
      strokeStyle: "#111",
      lineWidth: 9,
      lineCap: "round",
      lineJoin: "round",
    });
    ink.fillRect(0, 0, canvas.width, canvas.height);
    ink.beginPath();
    for (const stroke of strokes) {
      ink.moveTo(stroke[0][0] - 0.1, stroke[0][1]);
      for (const point of stroke) ink.lineTo(...point);
    }
    ink.stroke();
    dialog.querySelector("[value=use]").disabled = !strokes.length;
    if (!withPen) return;
    Object.assign(ink, { fillStyle: "#d1321c", strokeStyle: "#d1321c", lineWidth: 3 });
    ink.beginPath();
    ink.arc(...pen, 10, 0, 2 * Math.PI);
    if (down) ink.fill();
    ink.stroke();
  }

  function moveTo(point) {
    pen = point.map((value) => Math.min(Math.max(value, 0), canvas.width));
    if (down) strokes.at(-1).push(pen);
  }

  function press(lowered) {
    down = lowered;
    if (down) strokes.push([pen]);
  }

  const under = (event) =>
    [event.offsetX, event.offsetY].map((at) => (at * canvas.width) / canvas.clientWidth);

  canvas.onpointerdown = (event) => {
    if (!event.isPrimary || event.button) return;
    canvas.setPointerCapture(event.pointerId);
    pen = under(event);
    press(true);
    paint();
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    moveTo(under(event));
    paint();
  };
  canvas.onlostpointercapture = canvas.onblur = () => press(false);
  canvas.onkeydown = (event) => {
    if (event.key in MOVES) moveTo(pen.map((value, axis) => value + KEY_PIXELS * MOVES[event.key][axis]));
    else if (event.key === " ") press(!down);
    else return;
    event.preventDefault();
    paint(true);
  };

  dialog.querySelector(".row").onclick = ({ target: { value } }) => {
    press(false);
    if (value === "undo") strokes.pop();
    if (value === "clear") strokes.length = 0;
    paint();
    if (value === "use") canvas.toBlob(onUse);
    if (value === "use" || value === "cancel") dialog.close();
  };

  return ({ fresh }) => {
    if (fresh) strokes.length = 0;
    paint();
    dialog.showModal();
  };
}
