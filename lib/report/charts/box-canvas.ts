import type { CanvasLike } from 'd3-cloud';
import stringWidth from 'string-width';

const ASCENT = 0.8;
const DESCENT = 0.22;

/**
 * Estimates a word's width in a sans-serif font. The page stretches each word to this width, so the layout holds in any
 * font.
 */
export function widthOf(word: string, size: number): number {
  const ems = (letter: string): number => {
    if (/[ijl.']/.test(letter)) return 0.25;
    if (/[ftr]/.test(letter)) return 0.34;
    return /[mw]/.test(letter) ? 0.82 : ([0, 0.56, 1][stringWidth(letter)] ?? 1);
  };
  return size * [...word].reduce((width, letter) => width + ems(letter), 0);
}

/**
 * A stand-in for the canvas on which d3-cloud draws each word to find its shape. It draws a box for a word, and so
 * needs neither fonts nor a native canvas.
 */
class BoxContext {
  font = '';
  lineWidth = 0;
  private box = { width: 0, size: 0, margin: 0 };

  measureText(word: string): { width: number } {
    return { width: widthOf(word, this.size) };
  }

  fillText(word: string): void {
    this.box = { ...this.measureText(word), size: this.size, margin: 0 };
  }

  strokeText(): void {
    this.box.margin = this.lineWidth / 2;
  }

  /** The word's baseline is centred in the area that is read. */
  getImageData(_x: number, _y: number, width: number, height: number): { data: Uint8ClampedArray } {
    const data = new Uint8ClampedArray(width * height * 4);
    const { size, margin } = this.box;
    const left = Math.max(0, Math.floor((width - this.box.width) / 2 - margin));
    for (
      let y = Math.max(0, Math.floor(height / 2 - size * ASCENT - margin));
      y < height / 2 + size * DESCENT + margin;
      y++
    ) {
      data.fill(255, (y * width + left) * 4, ((y + 1) * width - left) * 4);
    }
    return { data };
  }

  clearRect(): void {}
  save(): void {}
  restore(): void {}
  translate(): void {}

  private get size(): number {
    return Number(/([\d.]+)px/.exec(this.font)?.[1]);
  }
}

export function boxCanvas(): CanvasLike {
  const context = new BoxContext();
  return { width: 1, height: 1, getContext: () => context };
}
