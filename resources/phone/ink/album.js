// Drawings as one picture, saved to the phone.

/** @import { OwnPicture } from "../types.js" */
import { strokesOf } from "./pictures.js";
import { blankCanvas, paintSheet } from "./stroke.js";
import { toast } from "../kit/state.js";
import { t } from "../kit/text.js";

// An iPhone refuses a canvas of more than 16 million pixels.
const MOST_PIXELS = 14_000_000, WIDEST_SHEET = 1600;

/** @param {OwnPicture[]} exhibits @param {string} title The start of the file's name. */
export async function saveAlbum(exhibits, title) {
  const drawings = await Promise.all(exhibits.map((exhibit) => strokesOf(exhibit.drawing)));
  if (drawings.includes(null)) return toast(t("no_answer"));
  const columns = Math.ceil(Math.sqrt(exhibits.length)),
    rows = Math.ceil(exhibits.length / columns);
  const cell = 20 *
    Math.floor(Math.min(WIDEST_SHEET, Math.sqrt(MOST_PIXELS / (columns * rows))) / 20);
  const gap = cell / 20, sheet = blankCanvas(cell - gap), tall = Math.round(0.88 * cell);
  const album = blankCanvas(columns * cell + gap, rows * tall + gap);
  const pen = /** @type {CanvasRenderingContext2D} */ (album.getContext("2d"));
  pen.fillStyle = "#FBF6EC";
  pen.fillRect(0, 0, album.width, album.height);
  Object.assign(pen, { fillStyle: "#22263A", strokeStyle: "#E4DBC8", lineWidth: cell / 200 });
  Object.assign(pen, { font: `800 ${0.06 * cell}px Nunito, sans-serif`, textAlign: "center" });
  exhibits.forEach(({ word, author }, n) => {
    const x = gap + n % columns * cell, y = gap + Math.floor(n / columns) * tall;
    pen.drawImage(paintSheet(sheet, drawings[n] ?? []), x, y);
    pen.strokeRect(x, y, sheet.width, sheet.height);
    pen.fillText(
      t("exhibit", { word, name: author }),
      x + sheet.width / 2,
      y + sheet.height + 0.085 * cell,
      sheet.width,
    );
  });
  const name = exhibits.length > 1
    ? ""
    : ` ${exhibits[0].word.replace(/[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu, " ")}`;
  album.toBlob((picture) => {
    if (!picture) return toast(t("not_saved"));
    const href = URL.createObjectURL(picture);
    Object.assign(document.createElement("a"), { href, download: `${title}${name}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    toast(t("saved"));
  });
}
