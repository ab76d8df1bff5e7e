import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { CodeLanguage } from "../ui/model/listing.ts";

const SYNTAX = { python: pythonLanguage, javascript: javascriptLanguage, cpp: cpp(), java: java() };

interface Listeners {
  /** The learner has changed the text. */
  edited(source: string): void;
  run(): void;
}

/** The code editor. It keeps each draft's undo history while another is on show. */
export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private readonly labelling = new Compartment();
  private shown = { key: "", label: "" };
  private isFollowing = false;

  constructor(
    parent: Element,
    root: ShadowRoot,
    private readonly listeners: Listeners,
  ) {
    this.view = new EditorView({ parent, root });
  }

  /** Shows the draft `key`. If its text is not `source`, that is a change which Undo can take back. */
  show(key: string, language: CodeLanguage, source: string, label: string) {
    const { view, shown } = this;
    if (key !== shown.key) {
      this.states.set(shown.key, view.state);
      view.setState(this.states.get(key) ?? this.createState(language, source));
    }
    if (key !== shown.key || label !== shown.label) {
      const attributes = { "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" };
      view.dispatch({ effects: this.labelling.reconfigure(EditorView.contentAttributes.of(attributes)) });
    }
    this.shown = { key, label };
    if (view.state.doc.eq(view.state.toText(source))) return;
    this.isFollowing = true;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    this.isFollowing = false;
  }

  selectLine(number: number) {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(number, doc.lines));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private createState(language: CodeLanguage, doc: string): EditorState {
    const run = () => {
      this.listeners.run();
      return true;
    };
    return EditorState.create({
      doc,
      extensions: [
        SYNTAX[language],
        indentUnit.of(language === "python" ? "    " : "  "),
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        highlightActiveLineGutter(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        this.labelling.of([]),
        keymap.of([
          { key: "Mod-Enter", run },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !this.isFollowing) this.listeners.edited(state.doc.toString());
        }),
      ],
    });
  }
}
