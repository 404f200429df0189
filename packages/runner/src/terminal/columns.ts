// Loading string-width takes milliseconds, so code that a plain `solve` runs imports this file only on demand.
import stringWidth from "string-width";

/** Cuts a text to that many columns, out of its middle, since names often differ only at their ends. */
export function shortened(text: string, columns: number): string {
  const characters = [...text];
  const cut = (kept: number): string => `${characters.slice(0, kept).join("")}…${characters.slice(-kept).join("")}`;
  let result = text;
  for (let kept = columns >> 1; stringWidth(result) > columns; kept--) result = cut(kept);
  return result;
}

/** Lays rows out as a table. The columns whose indexes are in `rightAligned` hold numbers. */
export function alignColumns(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    // The last cell of a short row runs on across the columns that it leaves empty.
    const isShort = row.length < rows[0].length;
    for (const [column, cell] of (isShort ? row.slice(0, -1) : row).entries()) {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
    }
  }
  return rows.map((row) => {
    const cells = row.map((cell, column) => {
      const padding = " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
      return rightAligned.includes(column) ? padding + cell : cell + padding;
    });
    return cells.join("  ").trimEnd();
  });
}
