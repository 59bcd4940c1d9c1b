// Which part of the map is kept, and where it goes. The form's fields hold the values; the picture edits them.
import type { Option } from '../shared/job';
import { type Box, DotKind, type Point, type Scene } from '../shared/messages';
import { find } from './dom';

const FARTHEST_SHOWN = 1e6;

/** The box around the placements, or around every row if there are none. */
export function extentOf(scene: Scene): Box | undefined {
    const hasPlacements = scene.kind.includes(DotKind.Placement);
    let [x1, y1, x2, y2] = [Infinity, Infinity, -Infinity, -Infinity];
    scene.x.forEach((x, dot) => {
        const y = scene.y[dot] ?? 0;
        if ((hasPlacements && scene.kind[dot] === DotKind.Other) || Math.hypot(x, y) > FARTHEST_SHOWN) return;
        [x1, y1, x2, y2] = [Math.min(x1, x), Math.min(y1, y), Math.max(x2, x), Math.max(y2, y)];
    });
    return x1 <= x2 ? [x1, y1, x2, y2] : undefined;
}

export function boxBetween([ax, ay]: Point, [bx, by]: Point): Box {
    return [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];
}

function numbersIn(field: HTMLInputElement): number[] {
    return field.value.split(',').map((word) => (Number.isFinite(Number(word)) ? Number(word) : 0));
}

export class Placing {
    /** The point that the map turns about. It follows the map's middle only while the map is not turned. */
    pivot: Point = [0, 0];
    private extent: Box | undefined;
    private readonly areaField = find(HTMLInputElement, '#area');
    private readonly moveField = find(HTMLInputElement, '#move');
    private readonly turnField = find(HTMLInputElement, '#rotate');

    constructor(private readonly onChange: () => void) {
        this.areaField.addEventListener('input', () => {
            this.centre();
        });
    }

    /** Takes the map that the values are about. */
    follow(scene: Scene | undefined): void {
        this.extent = scene && extentOf(scene);
        this.centre();
    }

    private centre(): void {
        const box = this.area ?? this.extent;
        if (box && this.degrees === 0)
            this.pivot = [Math.round((box[0] + box[2]) / 2), Math.round((box[1] + box[3]) / 2)];
    }

    private write(field: HTMLInputElement, values: readonly number[]): void {
        field.value = values.some((value) => value !== 0) ? values.join(',') : '';
        this.centre();
        this.onChange();
    }

    reset(): void {
        for (const field of [this.turnField, this.moveField, this.areaField]) this.write(field, []);
    }

    get area(): Box | undefined {
        const [x1 = 0, y1 = 0, x2 = 0, y2] = numbersIn(this.areaField);
        return y2 === undefined ? undefined : boxBetween([x1, y1], [x2, y2]);
    }

    set area(box: Box | undefined) {
        this.write(this.areaField, box?.map(Math.round) ?? []);
    }

    get shift(): Point {
        const [x = 0, y = 0] = numbersIn(this.moveField);
        return [x, y];
    }

    set shift([x, y]: Point) {
        this.write(this.moveField, [Math.round(x), Math.round(y), numbersIn(this.moveField)[2] ?? 0]);
    }

    get degrees(): number {
        return numbersIn(this.turnField)[0] ?? 0;
    }

    set degrees(degrees: number) {
        this.write(this.turnField, [((Math.round(degrees) % 360) + 360) % 360]);
    }

    /** From the map's coordinates to the result's. */
    matrix(): DOMMatrix {
        const [degrees = 0, x = this.pivot[0], y = this.pivot[1]] = numbersIn(this.turnField);
        return new DOMMatrix()
            .translate(...this.shift)
            .translate(x, y)
            .rotate(degrees)
            .translate(-x, -y);
    }

    /** What was typed goes to the library as it is, which says best what is wrong with it. */
    options(): Option[] {
        const typed = (field: HTMLInputElement) => field.value.replace(/\s*,\s*/g, ',').trim();
        const turn = typed(this.turnField);
        const options: Option[] = [
            ['area', typed(this.areaField)],
            ['rotate', turn === '' || turn.includes(',') ? turn : `${turn},${this.pivot.join(',')}`],
            ['move', typed(this.moveField)],
        ];
        return options.filter(([, value]) => value !== '');
    }
}
