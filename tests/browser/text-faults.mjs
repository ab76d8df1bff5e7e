// Finds text that is cut off or lies over other text.

/** Runs in the page before its scripts, and defines `textFaults()`. Text drawn on a canvas counts too. */
export function watchText() {
  /** In pixels: less than this is rounding. */
  const SLACK = 1.5;
  const isInside = (box, frame) =>
    box.left >= frame.left - SLACK &&
    box.right <= frame.right + SLACK &&
    box.top >= frame.top - SLACK &&
    box.bottom <= frame.bottom + SLACK;
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const overlaps = (pieces) =>
    pieces.flatMap((one, index) =>
      pieces
        .slice(0, index)
        .filter((other) => hasArea(common(one.box, other.box)))
        .map((other) => `“${one.text}” overlaps “${other.text}”`),
    );

  /** For each canvas, the texts of its latest painting. */
  const paintings = new Map();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y) {
      if (!paintings.get(this.canvas)?.isOpen) {
        const painting = { isOpen: true, pieces: [] };
        paintings.set(this.canvas, painting);
        queueMicrotask(() => Object.assign(painting, { isOpen: false }));
      }
      const ink = this.measureText(text);
      const [from, to] = [
        { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
        { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      ].map((corner) => this.getTransform().transformPoint(corner));
      const box = { left: from.x, top: from.y, right: to.x, bottom: to.y };
      paintings.get(this.canvas).pieces.push({ text, box });
      fillText.call(this, text, x, y);
    };
  }

  function canvasFaults() {
    const faults = [...paintings].flatMap(([{ width, height }, { pieces }]) => [
      ...overlaps(pieces),
      ...pieces
        .filter(({ box }) => !isInside(box, { left: 0, top: 0, right: width, bottom: height }))
        .map(({ text }) => `“${text}” is cut off by the canvas`),
    ]);
    paintings.clear();
    return faults;
  }

  function* textNodesIn(node) {
    if (node instanceof Text && node.data.trim()) yield node;
    for (const child of (node.shadowRoot ?? node).childNodes) yield* textNodesIn(child);
  }

  function* ancestorsOf(node) {
    const parent = node.parentElement ?? node.parentNode.host;
    if (!parent) return;
    yield parent;
    yield* ancestorsOf(parent);
  }

  /** One box for each line. A font leaves a fifth of its height blank above and below most letters. */
  function linesOf(node) {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 5,
      bottom: bottom - height / 5,
    }));
  }

  /** What shows of a line of text, and whether any of the rest is out of the reader's reach. */
  function place(line, ancestors) {
    let [box, isCut] = [line, false];
    for (const ancestor of ancestors) {
      const frame = ancestor.getBoundingClientRect();
      const { overflowX, overflowY, position } = getComputedStyle(ancestor);
      if (ancestor.matches(".pannable")) {
        // The box of a nested <svg> is that of its contents, so its window is worked out.
        const { left, top, width } = ancestor.ownerSVGElement.getBoundingClientRect();
        const zoom = width / ancestor.width.baseVal.value;
        box = common(box, {
          left,
          top,
          right: left + width,
          bottom: top + zoom * ancestor.height.baseVal.value,
        });
      } else if (overflowX === "auto" || overflowY === "auto") box = common(box, frame);
      else if (overflowX !== "visible" || ancestor.matches("button, td, .card, .entry"))
        isCut ||= hasArea(box) && !isInside(box, frame);
      if (position === "fixed") break;
    }
    return { box, isCut: isCut || (hasArea(box) && (box.left < 0 || box.right > innerWidth)) };
  }

  window.textFaults = () => {
    const pieces = [...textNodesIn(document.querySelector("dialog[open]") ?? document.body)].flatMap(
      (node) => {
        const ancestors = [...ancestorsOf(node)];
        const isSeen = ancestors.every((ancestor) => {
          const { opacity, clipPath, visibility } = getComputedStyle(ancestor);
          return opacity !== "0" && clipPath === "none" && visibility === "visible";
        });
        if (!isSeen || !node.parentElement?.checkVisibility()) return [];
        return linesOf(node).map((line) => ({
          text: node.data.trim().slice(0, 40),
          ...place(line, ancestors),
        }));
      },
    );
    const cut = pieces.filter(({ isCut }) => isCut).map(({ text }) => `“${text}” is cut off`);
    return [...cut, ...overlaps(pieces), ...canvasFaults()];
  };
}
