// Draws maps from above.
import { type Box, DotKind, type Point } from '../../shared/messages';
import { themeColour } from '../dom';
import type { Placing } from '../form/placing';
import type { Item } from '../results/groups';
import type { Rows, Spot } from '../rows';
import { DotLayer } from './dots';
import { type Cluster, clustersOf, drawCluster, MARK_PIXELS } from './marks';

const LEAST_SCALE = 1e-4,
    MOST_SCALE = 200; // pixels to a metre
const NARROWEST_VIEW = 120; // metres
const GRID_PIXELS = 70;
const MOST_NAMED_DOTS = 300;
const REACH_PIXELS = 10;
const RING_PIXELS = 15;

export interface Content {
    readonly map?: Rows | undefined;
    readonly backdrop?: Rows | undefined;
    readonly placing?: Placing | undefined;
    /** The gravest first. */
    readonly marked?: readonly Item[] | undefined;
    /** The edge of the world that the map is to stand in. */
    readonly world?: Box | undefined;
}

/** A dot of the map, or of the backdrop. */
export interface Hit {
    readonly rows: Rows;
    readonly dot: number;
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

function overlaps(a: Box, b: Box): boolean {
    return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

export class Plan {
    content: Content = {};
    private chosen: readonly Spot[] = [];
    private clusters: readonly Cluster[] = [];
    /** Until the user looks elsewhere, all stays in view. */
    private isFitted = true;
    private centre: Point = [0, 0];
    private scale = 0.1;
    private isScheduled = false;
    private readonly dots = new DotLayer();
    private readonly pen: CanvasRenderingContext2D;

    constructor(readonly canvas: HTMLCanvasElement) {
        const pen = canvas.getContext('2d', { alpha: false });
        if (!pen) throw new Error('this browser has no canvas');
        this.pen = pen;
        new ResizeObserver(() => {
            if (this.isFitted) this.fit();
            this.redraw();
        }).observe(canvas);
        matchMedia('(prefers-color-scheme: dark)').addEventListener('change', this.redraw);
    }

    show(content: Content): void {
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
        this.isFitted = false;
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
        if (points.length === 0 || this.canvas.clientWidth === 0) return;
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
        const corners = (rows: Rows | undefined) => (rows?.extent ? cornersOf(rows.extent) : []);
        this.frame([...this.placed(corners(this.content.map)), ...corners(this.content.backdrop)]);
        this.isFitted = true;
    }

    ring(spots: readonly Spot[]): void {
        this.chosen = spots;
        this.redraw();
    }

    goTo(spots: readonly Spot[]): void {
        this.frame(this.placed(spots.map(({ x, y }) => [x, y])));
        this.isFitted = false;
    }

    clusterAt([x, y]: Point): Cluster | undefined {
        return this.clusters.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) <= MARK_PIXELS / 2);
    }

    /** The nearest row within reach of a point of the canvas. */
    hitAt([atX, atY]: Point): Hit | undefined {
        let nearest = REACH_PIXELS ** 2;
        let found: Hit | undefined;
        for (const [rows, { a, b, c, d, e, f }] of [
            [this.content.backdrop, this.view()],
            [this.content.map, this.mapView()],
        ] as const) {
            rows?.dots.x.forEach((x, dot) => {
                const y = rows.dots.y[dot] ?? 0;
                const distance = (a * x + c * y + e - atX) ** 2 + (b * x + d * y + f - atY) ** 2;
                if (distance < nearest && rows.dots.kind[dot] !== DotKind.Lod)
                    [nearest, found] = [distance, { rows, dot }];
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

    private use(colour: string): void {
        this.pen.fillStyle = this.pen.strokeStyle = themeColour(colour);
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
    private drawNames(rows: Rows, dots: readonly number[], matrix: DOMMatrix): void {
        const points = dots.map((dot) => transformed(matrix, [rows.dots.x[dot] ?? 0, rows.dots.y[dot] ?? 0]));
        const taken = points.map(([x, y]): Box => [x - 4, y - 4, x + 4, y + 4]);
        const named = new Set<string>();
        const spots = points.map((point) => point.join());

        Object.assign(this.pen, { font: '11px system-ui, sans-serif', lineWidth: 3, lineJoin: 'round' });
        this.pen.strokeStyle = themeColour('ground');
        points.forEach(([x, y], index) => {
            // A later row at the same spot is most often the LOD of the first.
            if (spots.indexOf(spots[index] ?? '') < index) return;
            const name = rows.name(dots[index] ?? 0);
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

    /** Around each chosen spot that has room for one. */
    private drawRings(): void {
        const ringed = clustersOf([{ kind: '', spots: this.chosen }], this.mapView(), this.canvas);
        this.use('text');
        this.pen.lineWidth = 2;
        for (const { at } of ringed) {
            this.pen.beginPath();
            this.pen.arc(...at, RING_PIXELS, 0, 2 * Math.PI);
            this.pen.stroke();
        }
    }

    private drawMaps(): void {
        const { dots, pen } = this;
        const { map, backdrop, placing, world } = this.content;
        const [matrix, area] = [this.mapView(), placing?.area];

        this.use('backdrop');
        this.drawBoxes(world ? [world] : [], this.view());
        this.use('zone');
        this.drawBoxes(map?.dots.boxes.filter((box) => !area || overlaps(box, area)) ?? [], matrix);
        dots.clear(this.canvas.clientWidth, this.canvas.clientHeight);
        // What a cut discards lies beneath all else.
        if (map && area) dots.plot(map.dots, matrix, themeColour('cut'));
        if (backdrop) dots.plot(backdrop.dots, this.view(), themeColour('backdrop'));
        const shown = map ? dots.plot(map.dots, matrix, themeColour('map'), area) : [];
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
        const { map, backdrop, marked = [] } = this.content;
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
        this.drawMaps();
        this.clusters = clustersOf(marked, this.mapView(), canvas);
        for (const cluster of this.clusters) drawCluster(pen, cluster);
        this.drawRings();
    }
}
