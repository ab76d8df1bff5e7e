import type { BrinkLab, BrinkPosition } from "../../element-types.ts";

/** A slide with more steps than this would take too many clicks. After its `SINGLE_STEPS`, one click plays the rest. */
const MOST_CLICKS = 20;
const SINGLE_STEPS = 3;
/** A slide that is still being worked out after this long is left at the next click. */
const PATIENCE_MS = 4000;

/** Waits for the lab to draw its view. */
export async function positionOf(lab: BrinkLab<unknown>): Promise<BrinkPosition | undefined> {
  const began = performance.now();
  while (lab.isConnected && !lab.position && performance.now() - began < PATIENCE_MS)
    await new Promise((resolve) => setTimeout(resolve, 10));
  return lab.position;
}

const seek = (lab: BrinkLab<unknown>, step: number) => {
  lab.pause();
  lab.setAttribute("step", String(step));
};

/** Takes one click within a slide that began at the step `start`. False if the slide has nothing more that way. */
export async function clickWithin(
  lab: BrinkLab<unknown>,
  direction: 1 | -1,
  start: number,
): Promise<boolean> {
  const position = await positionOf(lab);
  if (!position) return false;
  const { step, last, playing, awaitsGuess } = position;
  const lastSingleStep = last - start <= MOST_CLICKS ? last : start + SINGLE_STEPS;
  if (direction < 0) {
    if (step <= start) return false;
    if (step > lastSingleStep) seek(lab, lastSingleStep);
    else lab.stepBy(-1);
  } else if (playing) seek(lab, last);
  else if (step < lastSingleStep) lab.stepBy(1);
  else if (step < last) lab.play();
  else if (awaitsGuess) lab.reveal();
  else return false;
  return true;
}

/** Puts a slide as the clicker leaves it, for coming back to it from the next one. */
export async function skipToEnd(lab: BrinkLab<unknown>) {
  lab.reveal();
  const position = await positionOf(lab);
  if (position) seek(lab, position.last);
}
