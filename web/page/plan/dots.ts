// A whole game has 50,000 placements. Setting their pixels is many times quicker than drawing as many squares.
import { type Box, DotKind, type Dots } from '../../shared/messages';

const FEW_DOTS = 2000;

export class DotLayer {
    readonly canvas = document.createElement('canvas');
    private image = new ImageData(1, 1);
    private pixels = new Uint32Array(this.image.data.buffer);

    clear(width: number, height: number): void {
        if (this.image.width === width && this.image.height === height) {
            this.pixels.fill(0);
            return;
        }
        Object.assign(this.canvas, { width, height });
        this.image = new ImageData(width, height);
        this.pixels = new Uint32Array(this.image.data.buffer);
    }

    /** Plots the placements, or those within a box of their own, and gives those in view. `colour` is #rrggbb. */
    plot(dots: Dots, { a, b, c, d, e, f }: DOMMatrix, colour: string, within?: Box): number[] {
        const { pixels } = this;
        const { width, height } = this.image;
        const { x: xs, y: ys, kind } = dots;
        const [x1, y1, x2, y2] = within ?? [-Infinity, -Infinity, Infinity, Infinity];
        const size = Math.round(Math.min(8, Math.max(xs.length < FEW_DOTS ? 4 : 2, 3 * Math.hypot(a, b))));
        const channels = Uint8Array.from(`${colour}ff`.match(/\w\w/g) ?? [], (digits) => parseInt(digits, 16));
        const [value = 0] = new Uint32Array(channels.buffer);
        const shown: number[] = [];

        for (let dot = 0; dot < xs.length; dot++) {
            const x = xs[dot] ?? 0;
            const y = ys[dot] ?? 0;
            const left = Math.floor(a * x + c * y + e - size / 2);
            const top = Math.floor(b * x + d * y + f - size / 2);
            if (left < 0 || top < 0 || left + size > width || top + size > height) continue;
            if (kind[dot] !== DotKind.Placement || x < x1 || x > x2 || y < y1 || y > y2) continue;
            for (let row = top; row < top + size; row++)
                for (let at = row * width + left, end = at + size; at < end; at++) pixels[at] = value;
            shown.push(dot);
        }
        return shown;
    }

    drawOn(pen: CanvasRenderingContext2D): void {
        this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
        pen.imageSmoothingEnabled = false;
        pen.drawImage(this.canvas, 0, 0);
    }
}
