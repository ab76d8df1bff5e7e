interface GestureListener {
  begin(): void;
  /** The browser has taken a touch for scrolling, so it was not meant for the control that it began on. */
  cancel(): void;
}

const isTextBox = (target: unknown): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");

/** Reports the start of each gesture, which is one Undo step: a drag, a click, a paste or a run of typing. */
export function watchGestures(root: EventTarget, { begin, cancel }: GestureListener) {
  let isTyping = false;
  function beginAnew() {
    isTyping = false;
    begin();
  }
  function onBeforeInput({ target, inputType }: InputEvent) {
    const isKeystroke = /^(insertText|insertLineBreak|insertComposition|deleteContent)/.test(inputType);
    const replacesSelection = isTextBox(target) && target.selectionStart !== target.selectionEnd;
    if (!isTyping || !isKeystroke || replacesSelection) begin();
    isTyping = isKeystroke;
  }
  function onKey({ target, repeat, key }: KeyboardEvent) {
    if (!repeat && (!isTextBox(target) || key.startsWith("Arrow"))) beginAnew();
  }
  // Listening in the capture phase starts the gesture before the control's own handler changes anything.
  const on = <Kind extends Event>(type: string, listener: (event: Kind) => void) =>
    root.addEventListener(type, listener as EventListener, { capture: true });
  for (const type of ["pointerdown", "click", "change", "drop"]) on(type, beginAnew);
  on("focusin", () => {
    isTyping = false;
  });
  on("beforeinput", onBeforeInput);
  on("keydown", onKey);
  on("pointercancel", cancel);
}
