import { html, nothing, svg } from "lit";
import type { Call, CallTree } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem, RecursiveMethod } from "../../solver/problems.ts";
import type { Size } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { askedChance, coreKey } from "../../ui/model/question.ts";
import { Watch } from "../../ui/model/watch.ts";
import { offer, segmented } from "../../ui/parts/controls.ts";
import { icon } from "../../ui/parts/icons.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { listingOf } from "../model/listings.ts";
import { CLASSIC } from "../model/problem.ts";
import { historyOf } from "../model/questions.ts";
import { Camera } from "./tree-camera.ts";
import { layOut, NODE_HEIGHT, neighbour, type TreeLayout, type TreeNode } from "./tree-layout.ts";
import { MEMO_HEIGHT, type MemoEntry, memoEntriesOf, renderMemo } from "./tree-memo.ts";
import { type Run, renderCalls, widthOfNodes } from "./tree-picture.ts";
import { LARGEST_BUDGET, readShape, type Shape, writeShape } from "./tree-shape.ts";
import { callsText, describeCall } from "./tree-words.ts";

interface Tree extends CallTree, TreeLayout {
  /** Empty unless the method has a memo. */
  memo: MemoEntry[];
  method: RecursiveMethod;
  shape: Shape;
  history: ReturnType<typeof historyOf>;
}

const ZOOM_STEP = 1.4;
/** The Memo button opens this many calls, which is the whole run of a small game. */
const MEMO_SHAPE = writeShape({ budget: 300, opened: [] });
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
  private readonly room = new Watch();
  /** False while the camera has yet to be fitted to the tree. Opening one branch by hand does not move it. */
  private isFramed = false;
  /** The chosen call when last drawn. A drag may leave it out of view, until another is chosen. */
  private revealed: TreeNode | undefined;

  /** The state of the call under the pointer. */
  private pointed: string | undefined;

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
      const layout = layOut(tree.calls, widthOfNodes(tree.calls, problem.replace === false));
      const memo = method === "memo" ? memoEntriesOf(layout.nodes) : [];
      return { ...tree, ...layout, memo, history: historyOf(problem, question), method, shape };
    });
  }

  /** After the last call, a memo takes one more step to become the table. */
  get timeline(): Timeline {
    const { nodes = [], memo = [] } = this.tree.latest ?? {};
    const last = Math.max(nodes.length - (memo.length > 0 ? 0 : 1), 0);
    const label = this.isOver ? cardsText.tableTab() : undefined;
    return { last, label, unit: "call", rate: rateFor(last, 1.2, 40) };
  }

  private get isOver(): boolean {
    const tree = this.tree.latest;
    return tree !== undefined && tree.memo.length > 0 && (this.lab.player.wanted ?? 0) >= tree.nodes.length;
  }

  get caption(): string {
    const { node } = this;
    const tree = this.tree.latest;
    if (this.isOver) return cardsText.memoBecomesTable();
    if (!tree || !node) return "";
    const count = tree.nodes.filter(({ state }) => state === node.state).length;
    return sentences(
      describeCall(node.call, tree, this.lab.model.question),
      count > 1 && cardsText.equalCalls({ count }),
    );
  }

  /** The space for the calls, which the memo takes the foot of. */
  private sizeFor({ memo }: Tree): Size {
    const { width, height } = this.lab.size;
    return { width, height: height - (memo.length > 0 ? MEMO_HEIGHT : 0) };
  }

  override get code(): CodePlace {
    const listing = listingOf(this.lab.model, this.method);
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
    const choose = (method: string) =>
      this.lab.edit({ method, step: undefined, open: method === "memo" ? MEMO_SHAPE : undefined });
    const tree = this.tree.latest;
    return html`${segmented(cardsText.methodLabel(), choices, this.method, choose)}${tree ? this.renderCameraButtons(tree) : nothing}`;
  }

  private renderCameraButtons(tree: Tree) {
    if (this.isOver) return offer(this.lab, cardsText.openTable(), { view: "table" });
    const { camera } = this;
    const canGrow = tree.nodes.length < LARGEST_BUDGET && tree.calls.some(({ kind }) => kind === "closed");
    const openMore = () =>
      this.reshape({ budget: Math.min(LARGEST_BUDGET, 3 * tree.nodes.length), opened: this.openIds(tree) });
    return html`<div class="actions">
      <button aria-disabled=${!canGrow} @click=${() => canGrow && openMore()}>${cardsText.openMoreButton()}</button>
      <button @click=${() => camera.fit(tree, this.sizeFor(tree))}>${cardsText.fitButton()}</button>
      <button class="square" aria-label=${cardsText.zoomOutButton()} @click=${() => camera.zoomBy(1 / ZOOM_STEP, this.sizeFor(tree))}>${icon("minus")}</button>
      <button class="square" aria-label=${cardsText.zoomInButton()} @click=${() => camera.zoomBy(ZOOM_STEP, this.sizeFor(tree))}>${icon("plus")}</button>
    </div>`;
  }

  override renderNotes() {
    const { history = "none" } = this.tree.latest ?? {};
    const key = history === "none" ? cardsText.treeKey() : cardsText.sumIsNotEnough({ history });
    return this.isOver ? nothing : html`<p class="hint">${key}</p>`;
  }

  override renderAlternative() {
    return html`${offer(this.lab, cardsText.offerMemo(), { method: "memo", open: MEMO_SHAPE })}${offer(this.lab, cardsText.offerClassicTree(), CLASSIC)}`;
  }

  render() {
    const tree = this.tree.latest;
    if (!tree) return nothing;
    const { size, player, model } = this.lab;
    const { isOver } = this;
    const room = this.sizeFor(tree);
    const run: Run = {
      question: model.question,
      showsCards: tree.history === "cards",
      chosen: player.step,
      isOverview: player.step === 0 && tree.memo.length === 0,
      lit: this.pointed ?? (player.step > 0 ? this.node?.state : undefined),
      press: (node) => this.press(tree, node),
      point: (node) => {
        this.pointed = node?.state;
        this.lab.requestUpdate();
      },
    };
    return html`<svg class="picture ${this.pointed ? "pointing" : ""} ${isOver ? "over" : ""}" width=${size.width} height=${size.height} viewBox="0 0 ${size.width} ${size.height}" role="tree" tabindex="0" aria-activedescendant=${isOver ? nothing : "chosen"}
        aria-label=${cardsText.treeDescription()} @keydown=${(event: KeyboardEvent) => this.onKey(tree, event)}>
        ${svg`<svg class="pannable" role="none" width=${room.width} height=${room.height}><g transform=${this.camera.transform}>${renderCalls(tree, run)}</g></svg>
          ${tree.memo.length > 0 ? renderMemo(tree.memo, run, size, isOver) : nothing}`}
      </svg>`;
  }

  override drawn(figure: HTMLElement) {
    const canvas = figure.querySelector<SVGSVGElement>("svg.picture");
    const tree = this.tree.value;
    if (!canvas || !tree) return;
    const size = this.sizeFor(tree);
    const { node } = this;
    this.camera.attach(canvas);
    // A caption that gains a line takes a little height, which is no reason to undo the reader's own zoom.
    const needsFraming =
      this.room.changed(size.width, this.lab.showsInputs, this.lab.model.settings.code) || !this.isFramed;
    if (needsFraming) this.camera.fitReadably(tree, size, this.lab.model.options.flag("presenter"));
    if (node && (needsFraming || node !== this.revealed)) {
      const { nodeWidth: width } = tree;
      this.camera.reveal(
        { left: node.x - width / 2, top: node.y, width, height: NODE_HEIGHT + node.triangle },
        size,
      );
    }
    this.isFramed = true;
    this.revealed = node;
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
    // The call under the pointer is about to move away, and will get no `pointerleave`.
    this.pointed = undefined;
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
