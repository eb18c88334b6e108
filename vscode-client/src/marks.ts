/** What is drawn in the editors: the voice map, and a habit's examples. */
import { OverviewRulerLane, Range, ThemeColor, Uri, window, workspace } from "vscode";
import { pageOf } from "./documents";
import { rangesOf } from "./findings";
import type { Statuses } from "./status";

// From Okabe and Ito's palette, which colour-blind readers can tell apart. These show on light and dark themes.
const COLOURS = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#d55e00"];

export class Marks {
  private readonly voices = COLOURS.map((colour) =>
    window.createTextEditorDecorationType({
      gutterIconPath: bar(colour),
      gutterIconSize: "100% 100%",
      overviewRulerColor: colour,
      overviewRulerLane: OverviewRulerLane.Left,
    }),
  );
  // An example's own squiggle is hard to see inside the finding's.
  private readonly example = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor("styleseam.exampleBackground"),
    borderRadius: "2px",
  });

  constructor(private readonly statuses: Statuses) {}

  update(): void {
    const mapped = workspace.getConfiguration("styleseam").get("voiceMap");
    for (const editor of window.visibleTextEditors) {
      const status = mapped ? this.statuses.of(pageOf(editor.document).uri) : undefined;
      const runs = status?.voices.filter(({ uri }) => uri === editor.document.uri.toString()) ?? [];
      this.voices.forEach((decoration, colour) => {
        const ranges = runs
          .filter(({ voice }) => (voice - 1) % COLOURS.length === colour)
          .map(({ range: { start, end } }) => new Range(start.line, start.character, end.line, end.character));
        editor.setDecorations(decoration, ranges);
      });
      editor.setDecorations(this.example, rangesOf(editor.document, "example"));
    }
  }

  dispose(): void {
    [this.example, ...this.voices].forEach((decoration) => decoration.dispose());
  }
}

function bar(colour: string): Uri {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1" preserveAspectRatio="none">' +
    `<rect x="2" width="1" height="1" fill="${colour}"/></svg>`;
  return Uri.parse(`data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`);
}
