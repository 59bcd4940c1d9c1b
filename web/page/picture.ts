// Draws maps from above.
import { type Box, DotKind, type Point, type Scene } from '../shared/messages';
import { DotLayer } from './dots';
import { extentOf, type Placing } from './placing';

const LEAST_SCALE = 1e-4,
    MOST_SCALE = 200; // pixels to a metre
const NARROWEST_VIEW = 120; // metres
const GRID_PIXELS = 70;
const MOST_NAMED_DOTS = 300;

export interface Marks {
    /** The name of a colour in the style sheet. */
    readonly colour: string;
    readonly points: readonly Point[];
}

export interface Content {
    readonly map?: Scene | undefined;
    readonly backdrop?: Scene | undefined;
    readonly placing?: Placing | undefined;
    readonly marks?: readonly Marks[] | undefined;
}

export function transformed(matrix: DOMMatrix, [x, y]: Point): Point {
    return [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
}

function cornersOf([x1, y1, x2, y2]: Box): Point[] {
    return [
        [x1, y1],
        [x2, y1],
        [x2, y2],
        [x1, y2],
    ];
}

export class Picture {
    content: Content = {};
    private chosen: readonly Point[] = [];
    private centre: Point = [0, 0];
    private scale = 0.1;
    private isScheduled = false;
    private readonly dots = new DotLayer();
    private readonly pen: CanvasRenderingContext2D;

    constructor(readonly canvas: HTMLCanvasElement) {
        const pen = canvas.getContext('2d', { alpha: false });
        if (!pen) throw new Error('this browser has no canvas');
        this.pen = pen;
        new ResizeObserver(this.redraw).observe(canvas);
        matchMedia('(prefers-color-scheme: dark)').addEventListener('change', this.redraw);
    }

    show(content: Content): void {
        if (content.map !== this.content.map || content.marks !== this.content.marks) this.chosen = [];
        this.content = content;
        this.redraw();
    }

    /** From the result's coordinates to the canvas's, in CSS pixels. */
    view(): DOMMatrix {
        return new DOMMatrix()
            .translate(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2)
            .scale(this.scale, -this.scale)
            .translate(-this.centre[0], -this.centre[1]);
    }

    /** The same from the map's own coordinates. */
    mapView(): DOMMatrix {
        return this.view().multiply(this.content.placing?.matrix());
    }

    pan(right: number, down: number): void {
        this.centre = [this.centre[0] - right / this.scale, this.centre[1] + down / this.scale];
        this.redraw();
    }

    zoom(factor: number, at: Point = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2]): void {
        const fixed = transformed(this.view().inverse(), at);
        this.scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, this.scale * factor));
        const [x, y] = transformed(this.view(), fixed);
        this.pan(at[0] - x, at[1] - y);
    }

    private frame(points: readonly Point[]): void {
        if (points.length === 0) return;
        const range = (axis: 0 | 1) =>
            points.reduce<Point>(
                ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
                [Infinity, -Infinity],
            );
        const [[x1, x2], [y1, y2]] = [range(0), range(1)];
        const fitting = Math.min(
            this.canvas.clientWidth / Math.max(x2 - x1, NARROWEST_VIEW),
            this.canvas.clientHeight / Math.max(y2 - y1, NARROWEST_VIEW),
        );
        this.centre = [(x1 + x2) / 2, (y1 + y2) / 2];
        this.scale = Math.max(LEAST_SCALE, 0.8 * fitting);
        this.redraw();
    }

    private placed(points: readonly Point[]): Point[] {
        const matrix = this.content.placing?.matrix() ?? new DOMMatrix();
        return points.map((point) => transformed(matrix, point));
    }

    fit(): void {
        const corners = (scene: Scene | undefined) => {
            const extent = scene && extentOf(scene);
            return extent ? cornersOf(extent) : [];
        };
        this.frame([...this.placed(corners(this.content.map)), ...corners(this.content.backdrop)]);
    }

    /** Rings these points of the map, and goes to them. */
    choose(points: readonly Point[]): void {
        this.chosen = points;
        this.frame(this.placed(points));
        this.canvas.scrollIntoView({ block: 'nearest' });
    }

    /** The name of the nearest row within reach of a point of the canvas. */
    nameAt([atX, atY]: Point): string | undefined {
        let nearest = 10 ** 2;
        let found: string | undefined;
        for (const [scene, { a, b, c, d, e, f }] of [
            [this.content.backdrop, this.view()],
            [this.content.map, this.mapView()],
        ] as const) {
            scene?.x.forEach((x, dot) => {
                const y = scene.y[dot] ?? 0;
                const distance = (a * x + c * y + e - atX) ** 2 + (b * x + d * y + f - atY) ** 2;
                if (distance < nearest && scene.kind[dot] !== DotKind.Lod)
                    [nearest, found] = [distance, scene.names[scene.name[dot] ?? 0]];
            });
        }
        return found;
    }

    readonly redraw = (): void => {
        if (this.isScheduled) return;
        this.isScheduled = true;
        requestAnimationFrame(() => {
            this.isScheduled = false;
            this.draw();
        });
    };

    private colour(name: string): string {
        return getComputedStyle(this.canvas).getPropertyValue(`--${name}`).trim();
    }

    private use(colour: string): void {
        this.pen.fillStyle = this.pen.strokeStyle = this.colour(colour);
    }

    private drawGrid(): void {
        const { pen } = this;
        const { clientWidth: width, clientHeight: height } = this.canvas;
        const view = this.view();
        const power = 10 ** Math.floor(Math.log10(GRID_PIXELS / this.scale));
        const step = power * ([1, 2, 5].find((times) => times * power * this.scale >= GRID_PIXELS) ?? 10);
        const [left, bottom] = transformed(view.inverse(), [0, height]);
        const lines = (from: number, pixels: number) =>
            Array.from(
                { length: Math.ceil(pixels / this.scale / step) },
                (_, i) => (Math.ceil(from / step) + i) * step,
            );
        const columns = lines(left, width).map((x) => [x, Math.round(transformed(view, [x, 0])[0])] as const);
        const rows = lines(bottom, height).map((y) => [y, Math.round(transformed(view, [0, y])[1])] as const);

        this.use('grid');
        for (const [, at] of columns) pen.fillRect(at, 0, 1, height);
        for (const [, at] of rows) pen.fillRect(0, at, width, 1);
        this.use('muted');
        pen.font = '10px system-ui, sans-serif';
        for (const [x, at] of columns) pen.fillText(String(Number(x.toFixed(1))), at + 4, height - 5);
        for (const [y, at] of rows) if (at < height - 16) pen.fillText(String(Number(y.toFixed(1))), 4, at - 4);
    }

    /** Names each model once, at a dot that has room beside it. */
    private drawNames(scene: Scene, dots: readonly number[], matrix: DOMMatrix): void {
        const points = dots.map((dot) => transformed(matrix, [scene.x[dot] ?? 0, scene.y[dot] ?? 0]));
        const taken = points.map(([x, y]): Box => [x - 4, y - 4, x + 4, y + 4]);
        const named = new Set<string>();
        const spots = points.map((point) => point.join());

        Object.assign(this.pen, { font: '11px system-ui, sans-serif', lineWidth: 3, lineJoin: 'round' });
        this.pen.strokeStyle = this.colour('ground');
        points.forEach(([x, y], index) => {
            // A later row at the same spot is most often the LOD of the first.
            if (spots.indexOf(spots[index] ?? '') < index) return;
            const name = scene.names[scene.name[dots[index] ?? 0] ?? 0] ?? '';
            const half = named.has(name) ? 0 : this.pen.measureText(name).width / 2 + 2;
            if (!half || taken.some(([x1, y1, x2, y2]) => x1 < x + half && x2 > x - half && y1 < y - 6 && y2 > y - 18))
                return;
            taken.push([x - half, y - 18, x + half, y - 6]);
            named.add(name);
            this.pen.strokeText(name, x - half + 2, y - 9);
            this.pen.fillText(name, x - half + 2, y - 9);
        });
    }

    private drawBoxes(boxes: readonly Box[], matrix: DOMMatrix): void {
        for (const box of boxes) {
            this.pen.beginPath();
            for (const corner of cornersOf(box)) this.pen.lineTo(...transformed(matrix, corner));
            this.pen.closePath();
            this.pen.stroke();
        }
    }

    private drawRings(points: readonly Point[], radius: number): void {
        const matrix = this.mapView();
        const drawn = new Set<number>();
        const { clientWidth: width, clientHeight: height } = this.canvas;
        for (const point of points) {
            const [x, y] = transformed(matrix, point);
            const cell = Math.floor(y / radius) * width + Math.floor(x / radius);
            if (!(x >= 0 && y >= 0 && x < width && y < height) || drawn.has(cell)) continue;
            drawn.add(cell);
            this.pen.beginPath();
            this.pen.arc(x, y, radius, 0, 2 * Math.PI);
            this.pen.stroke();
        }
    }

    private drawScenes(): void {
        const { dots, pen } = this;
        const { map, backdrop, placing } = this.content;
        const [matrix, area] = [this.mapView(), placing?.area];

        this.use('zone');
        this.drawBoxes(map?.boxes ?? [], matrix);
        dots.clear(this.canvas.clientWidth, this.canvas.clientHeight);
        if (backdrop) dots.plot(backdrop, this.view(), this.colour('backdrop'));
        if (map && area) dots.plot(map, matrix, this.colour('cut'));
        const shown = map ? dots.plot(map, matrix, this.colour('map'), area) : [];
        dots.drawOn(pen);
        this.use('muted');
        if (map && shown.length <= MOST_NAMED_DOTS) this.drawNames(map, shown, matrix);
        this.use('map');
        pen.lineWidth = 1.5;
        pen.setLineDash([6, 4]);
        this.drawBoxes(area ? [area] : [], matrix);
        pen.setLineDash([]);
    }

    private draw(): void {
        const { canvas, pen } = this;
        const { map, backdrop, marks = [] } = this.content;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
            Math.round(size * devicePixelRatio),
        );

        if (!width || !height) return;
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        pen.lineWidth = 1;
        this.use('ground');
        pen.fillRect(0, 0, canvas.clientWidth, canvas.clientHeight);
        if (!map && !backdrop) return;
        this.drawGrid();
        this.drawScenes();
        pen.lineWidth = 2;
        for (const { colour, points } of marks) {
            this.use(colour);
            this.drawRings(points, 7);
        }
        this.use('text');
        this.drawRings(this.chosen, 13);
    }
}
