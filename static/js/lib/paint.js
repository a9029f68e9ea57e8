// Paints a result in the colours of the page's scoreboard. templates/layout/picture.templ has the model.

/**
 * @typedef {{ title: string, look: "name" | "figure" | "deciding" | "frame" | "balls" | "strikes" }} Column
 * @typedef {{ columns: Column[], rows: { cells: string[] }[] | null }} Table
 * @typedef {{ title: string, subtitle: string, tables: Table[], notes?: string[] }} Picture
 * @typedef {{ size: number, weight: number, colour: string, align: CanvasTextAlign }} Style
 */

const margin = 48;
const padding = 14;
const narrowest = 900;
const widestName = 420;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {Column["look"] | "title" | "soft"} look @returns {Style} */
function styleOf(look) {
  /** @type {Record<typeof look, Partial<Style>>} */
  const styles = {
    title: { size: 52, weight: 800, align: "left" },
    soft: { size: 26, colour: token("board-soft") },
    name: { weight: 700, align: "left" },
    figure: {},
    deciding: { size: 42, weight: 800, colour: token("amber") },
    frame: { size: 30, weight: 700, align: "center" },
    balls: { size: 44, colour: token("green"), align: "left" },
    strikes: { size: 44, colour: token("amber"), align: "left" },
  };
  return { size: 34, weight: 500, colour: "#fff", align: "right", ...styles[look] };
}

/** @param {Table} table */
const cellsOf = ({ rows }) => rows?.map(({ cells }) => cells) ?? [];

class Painter {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  y = margin;

  /** @param {string} text @param {Style} style */
  measure(text, { size, weight }) {
    this.#pen.font = `${weight} ${size}px system-ui, sans-serif`;
    return this.#pen.measureText(text).width;
  }

  /** write squeezes a text into its box, so that nothing is cut. @param {string} text @param {Style} style @param {number} left @param {number} width @param {number} y */
  write(text, style, left, width, y) {
    this.measure(text, style);
    Object.assign(this.#pen, { fillStyle: style.colour, textAlign: style.align, textBaseline: "middle" });
    this.#pen.fillText(
      text,
      left + width * { left: 0, start: 0, center: 0.5, right: 1, end: 1 }[style.align],
      y,
      width,
    );
  }

  /** @param {string} colour @param {number} left @param {number} top @param {number} width @param {number} height */
  fill(colour, left, top, width, height) {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(left, top, width, height);
  }

  /** @param {string} text @param {Style} style */
  line(text, style) {
    this.write(text, style, margin, this.canvas.width - 2 * margin, this.y + style.size * 0.7);
    this.y += style.size * 1.5;
  }

  /** @param {Table} table */
  widths(table) {
    const [columns, rows] = [table.columns, cellsOf(table)];
    const widths = columns.map(({ title, look }, i) => {
      const lines = rows.flatMap((row) =>
        row[i].split("\n").map((text, n) => this.measure(text, styleOf(n ? "soft" : look))),
      );
      const widest = Math.max(this.measure(title, styleOf("soft")), look === "frame" ? 56 : 0, ...lines);
      return Math.min(widest, widestName) + 2 * padding;
    });
    return { widths, total: widths.reduce((sum, width) => sum + width) };
  }

  /** @param {Table} table */
  table(table) {
    const [columns, rows] = [table.columns, cellsOf(table)];
    const { widths, total } = this.widths(table);
    const [room, name] = [this.canvas.width - 2 * margin, columns.findIndex(({ look }) => look === "name")];
    const stretched = widths.map(
      (width, i) => width + (room - total) * (name < 0 ? 1 / widths.length : Number(i === name)),
    );
    const height = rows.flat().some((cell) => cell.includes("\n")) ? 104 : 64;
    /** @param {string[]} cells @param {number} tall @param {boolean} isHead */
    const row = (cells, tall, isHead) => {
      let left = margin;
      for (const [i, cell] of cells.entries()) {
        const [style, lines] = [styleOf(columns[i].look), cell.split("\n")];
        if (!isHead && columns[i].look === "frame") this.fill(token("board"), left, this.y, 3, tall);
        for (const [n, text] of lines.entries()) {
          const look = isHead || n > 0 ? { ...styleOf("soft"), align: style.align } : style;
          this.write(
            text,
            look,
            left + padding,
            stretched[i] - 2 * padding,
            this.y + tall / 2 + (n - (lines.length - 1) / 2) * 42,
          );
        }
        left += stretched[i];
      }
      this.y += tall + 4;
    };
    this.y += 16;
    row(
      columns.map(({ title }) => title),
      44,
      true,
    );
    for (const cells of rows) {
      this.fill(token("board-cell"), margin, this.y, room, height);
      row(cells, height, false);
    }
  }

  /** @param {Picture} picture */
  picture({ title, subtitle, tables, notes = [] }) {
    this.y = margin;
    this.fill(token("board"), 0, 0, this.canvas.width, this.canvas.height);
    this.fill(token("amber"), 0, 0, this.canvas.width, 10);
    this.line(title, styleOf("title"));
    this.line(subtitle, { ...styleOf("soft"), size: 30, align: "left" });
    for (const table of tables) this.table(table);
    this.y += 20;
    for (const note of notes) this.line(note, { ...styleOf("name"), size: 30, weight: 500 });
    this.line(`Strike · ${location.host}`, styleOf("soft"));
  }
}

/** @param {Picture} picture */
export function paint(picture) {
  const painter = new Painter();
  const widest = Math.max(...picture.tables.map((table) => painter.widths(table).total));
  painter.canvas.width = Math.max(narrowest, Math.ceil(widest) + 2 * margin);
  // Painting it once finds its height.
  painter.picture(picture);
  painter.canvas.height = painter.y + margin / 2;
  painter.picture(picture);
  return painter.canvas;
}
