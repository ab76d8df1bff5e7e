import { html, nothing, svg } from "lit";
import type { Call, CallTree } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem, RecursiveMethod } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { askedChance, coreKey } from "../../ui/model/question.ts";
import { Watch } from "../../ui/model/watch.ts";
import { offer, segmented } from "../../ui/parts/controls.ts";
import { icon } from "../../ui/parts/icons.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { LISTINGS, needsAnyRule } from "../model/listings.ts";
import { CLASSIC } from "../model/problem.ts";
import { historyOf } from "../model/questions.ts";
import { Camera } from "./tree-camera.ts";
import { layOut, neighbour, type TreeNode } from "./tree-layout.ts";
import { renderCalls, widthOfNodes } from "./tree-picture.ts";
import { INITIAL_SHAPE, LARGEST_BUDGET, readShape, type Shape, writeShape } from "./tree-shape.ts";
import { callsText, describeCall } from "./tree-words.ts";

interface Tree extends CallTree {
  nodes: TreeNode[];
  nodeWidth: number;
  method: RecursiveMethod;
  shape: Shape;
  history: ReturnType<typeof historyOf>;
}

const ZOOM_STEP = 1.4;
const METHODS = ["recursion", "window-recursion", "memo"] as const;
/** The marked line of the listing that each kind of call runs. Any other kind runs "draw". */
const CODE_MARKS: Partial<Record<Call["kind"], string>> = {
  win: "stop",
  lose: "stop",
  remembered: "remembered",
  "last-draw": "first",
};

/** The calls that a recursive method makes. A closed branch shows how many calls it stands for. */
export class TreeView extends View<CardsModel> {
  private readonly tree = this.query<Tree>();
  private readonly camera = new Camera(() => this.lab.requestUpdate());
  private readonly problemAndMethod = new Watch();
  private readonly width = new Watch();
  /** False while the camera has yet to be fitted to the tree. Opening one branch by hand does not move it. */
  private isFramed = false;
  /** The chosen call when last drawn. A drag may leave it out of view, until another is chosen. */
  private revealed: TreeNode | undefined;

  private get method(): RecursiveMethod {
    return this.lab.model.options.choice("method", METHODS);
  }

  private get node(): TreeNode | undefined {
    return this.tree.latest?.nodes[this.lab.player.step];
  }

  prepare(problem: CardsProblem) {
    const { method } = this;
    const { open } = this.lab.model.options.settings;
    if (this.problemAndMethod.changed(problem, method)) this.isFramed = false;
    const { question } = this.lab.model;
    this.tree.need([problem, method, open, coreKey(question)], async (ask) => {
      const shape = readShape(open);
      const tree = await ask("cardsTree", [problem, { method, ...shape }, question.core]);
      const nodeWidth = widthOfNodes(tree.calls, problem.replace === false);
      return {
        ...tree,
        history: historyOf(problem, question),
        method,
        shape,
        nodeWidth,
        nodes: layOut(tree.calls, nodeWidth + 10),
      };
    });
  }

  get timeline(): Timeline {
    const last = (this.tree.latest?.nodes.length ?? 1) - 1;
    return { last, unit: "call", rate: rateFor(last, 1.2, 40) };
  }

  get caption(): string {
    const { node } = this;
    const tree = this.tree.latest;
    return tree && node ? describeCall(node.call, tree, this.lab.model.question) : "";
  }

  override get code(): CodePlace {
    const listing = needsAnyRule(this.lab.model) ? LISTINGS.anyRule : LISTINGS[this.method];
    return { listing, mark: CODE_MARKS[this.node?.call.kind ?? "open"] ?? "draw" };
  }

  get rows(): Rows | undefined {
    const { question } = this.lab.model;
    const nodes = this.tree.value?.nodes.map(({ call, depth }) => [
      depth,
      call.card,
      call.total,
      cardsText.kindCell({ kind: call.kind }),
      askedChance(question, call.asked).value,
      call.count.exact
        ? String(call.count.calls)
        : cardsText.lowerBoundCell({ count: String(call.count.calls) }),
    ]);
    const header = [
      cardsText.depthColumn(),
      cardsText.addedColumn(),
      cardsText.sumColumn(),
      cardsText.kindColumn(),
      cardsText.chanceColumn(question.terms),
      cardsText.callsColumn(),
    ];
    return nodes && [header, ...nodes];
  }

  override renderTools() {
    const choices = METHODS.map((value) => {
      const count = this.tree.latest?.totals[value === "window-recursion" ? "windowRecursion" : value];
      return {
        value,
        label: html`${cardsText.methodName({ method: value })} <small>${count ? callsText(count, 12) : "–"}</small>`,
      };
    });
    const { history = "none" } = this.tree.latest ?? {};
    const choose = (method: string) => this.lab.edit({ method, step: undefined, open: undefined });
    return html`${segmented(cardsText.methodLabel(), choices, this.method, choose)}
      ${history === "none" ? nothing : html`<span class="hint">${cardsText.sumIsNotEnough({ history })}</span>`}`;
  }

  override renderAlternative() {
    return html`${offer(this.lab, cardsText.offerMemo(), { method: "memo", open: undefined })}${offer(this.lab, cardsText.offerClassicTree(), CLASSIC)}`;
  }

  render() {
    const tree = this.tree.latest;
    if (!tree) return nothing;
    const { size, player } = this.lab;
    const { camera } = this;
    const canGrow = tree.nodes.length < LARGEST_BUDGET && tree.calls.some(({ kind }) => kind === "closed");
    return html`<svg class="picture" width=${size.width} height=${size.height} viewBox="0 0 ${size.width} ${size.height}" role="tree" tabindex="0" aria-activedescendant="chosen"
        aria-label=${cardsText.treeDescription()} @keydown=${(event: KeyboardEvent) => this.onKey(tree, event)}>
        ${svg`<g transform=${camera.transform}>${renderCalls(tree, player.step, this.lab.model.question, (node) => this.press(tree, node))}</g>`}
      </svg>
      <div class="actions camera">
        <button aria-disabled=${!canGrow} @click=${() => canGrow && this.reshape({ budget: Math.min(LARGEST_BUDGET, 6 * tree.nodes.length + 36), opened: this.openIds(tree) })}>${cardsText.openMoreButton()}</button>
        <button @click=${() => camera.fit(tree.nodes, size)}>${cardsText.fitButton()}</button>
        <button class="square" aria-label=${cardsText.zoomOutButton()} @click=${() => camera.zoomBy(1 / ZOOM_STEP, size)}>${icon("minus")}</button>
        <button class="square" aria-label=${cardsText.zoomInButton()} @click=${() => camera.zoomBy(ZOOM_STEP, size)}>${icon("plus")}</button>
      </div>`;
  }

  override drawn(figure: HTMLElement) {
    const canvas = figure.querySelector<SVGSVGElement>("svg.picture");
    const tree = this.tree.value;
    if (!canvas || !tree) return;
    const { size } = this.lab;
    this.camera.attach(canvas);
    const needsFraming = this.width.changed(size.width) || !this.isFramed;
    if (needsFraming && tree.shape === INITIAL_SHAPE) this.camera.fitReadably(tree.nodes, size);
    else if (needsFraming) this.camera.fit(tree.nodes, size);
    if (this.node && (needsFraming || this.node !== this.revealed)) this.camera.reveal(this.node, size);
    this.isFramed = true;
    this.revealed = this.node;
  }

  /** The open calls, and the "more" nodes that have been opened to show the later cards of a long list. */
  private openIds({ calls, shape }: Tree): string[] {
    return [
      ...calls.filter(({ kind }) => kind === "open").map(({ id }) => id),
      ...shape.opened.filter((id) => id.endsWith("+")),
    ];
  }

  private reshape(shape: Shape) {
    // Only "Open more" sets a budget, and the much larger tree that it gives is fitted again.
    if (shape.budget > 0) this.isFramed = false;
    this.lab.edit({ open: writeShape(shape) });
  }

  /** Chooses a call. A closed one opens; an open one closes if it was already chosen. */
  private press(tree: Tree, { call, index }: TreeNode) {
    const open = this.openIds(tree);
    if (call.kind === "closed" || call.kind === "more")
      this.reshape({ budget: 0, opened: [...open, call.id] });
    if (call.kind === "open" && index === this.lab.player.step)
      this.reshape({ budget: 0, opened: open.filter((id) => id !== call.id) });
    this.lab.player.seek(index);
  }

  private onKey(tree: Tree, event: KeyboardEvent) {
    const { node } = this;
    if (!node) return;
    const arrow = takeArrow(event);
    const next = arrow && neighbour(tree.nodes, node, arrow);
    if (next) this.lab.player.seek(next.index);
    if (event.key === "Enter" || event.key === " " || (arrow?.y === 1 && !next)) {
      event.preventDefault();
      this.press(tree, node);
    }
  }
}
