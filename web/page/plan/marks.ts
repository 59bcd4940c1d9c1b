// Marks on the plan. Those that would touch become one, with their count; each kind has a shape beside its colour.
import type { Point } from '../../shared/messages';
import { themeColour } from '../dom';
import type { Spot } from '../rows';

export const MARK_PIXELS = 22;
const LONE_PIXELS = 13;
const APART_PIXELS = 44;

/** The corners of each kind's mark. Any other is round. */
const CORNERS: Partial<Record<string, number>> = { warning: 4, changed: 4, added: 6 };

interface Marked {
    readonly kind: string;
    readonly spots: readonly Spot[];
}

export interface Cluster {
    readonly at: Point;
    /** That of its gravest member. */
    readonly kind: string;
    readonly spots: Spot[];
}

/** `marked` has the gravest first, so those decide where the marks stand. */
export function clustersOf(marked: readonly Marked[], { a, b, c, d, e, f }: DOMMatrix, canvas: HTMLElement): Cluster[] {
    const { clientWidth: width, clientHeight: height } = canvas;
    const columns = Math.ceil(width / APART_PIXELS) + 2;
    const neighbours = [0, -1, 1].flatMap((row) => [0, -1, 1].map((column) => row * columns + column));
    const cells = new Map<number, Cluster[]>();
    // The findings about one model share its spots.
    const seen = new Set<readonly Spot[]>();

    const near = (cell: number, x: number, y: number): Cluster | undefined => {
        for (const step of neighbours)
            for (const cluster of cells.get(cell + step) ?? [])
                if ((cluster.at[0] - x) ** 2 + (cluster.at[1] - y) ** 2 < APART_PIXELS ** 2) return cluster;
        return undefined;
    };
    for (const { kind, spots } of marked) {
        if (spots.length > 1 && seen.size === seen.add(spots).size) continue;
        for (const spot of spots) {
            const [x, y] = [a * spot.x + c * spot.y + e, b * spot.x + d * spot.y + f];
            if (!(x >= 0 && y >= 0 && x < width && y < height)) continue;
            const cell = Math.floor(y / APART_PIXELS) * columns + Math.floor(x / APART_PIXELS);
            if (!near(cell, x, y)?.spots.push(spot))
                cells.set(cell, [...(cells.get(cell) ?? []), { at: [x, y], kind, spots: [spot] }]);
        }
    }
    return [...cells.values()].flat();
}

function countText(count: number): string {
    return count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`;
}

export function drawCluster(pen: CanvasRenderingContext2D, { at: [x, y], kind, spots }: Cluster): void {
    const corners = CORNERS[kind] ?? 0;
    const radius = ((spots.length > 1 ? MARK_PIXELS : LONE_PIXELS) / 2) * (corners === 4 ? 1.3 : 1.05);

    pen.beginPath();
    if (corners === 0) pen.arc(x, y, radius, 0, 2 * Math.PI);
    for (let corner = 0; corner < corners; corner++) {
        const angle = (2 * Math.PI * corner) / corners;
        pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    pen.closePath();
    pen.save();
    Object.assign(pen, { fillStyle: themeColour(kind), strokeStyle: themeColour('ground'), lineWidth: 3 });
    pen.stroke();
    pen.fill();
    Object.assign(pen, { fillStyle: pen.strokeStyle, font: 'bold 10px system-ui, sans-serif', textAlign: 'center' });
    if (spots.length > 1) pen.fillText(countText(spots.length), x, y + 3.5);
    pen.restore();
}
