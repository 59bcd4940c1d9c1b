// Which part of the map is kept, and where it goes. The form's fields hold the values; the plan edits them.
import type { Option } from '../../shared/job';
import type { Box, Point } from '../../shared/messages';
import { find } from '../dom';

export type Shift = readonly [x: number, y: number, z: number];

const LARGEST_NUMBER = 1e6; // that the library takes

export function boxBetween([ax, ay]: Point, [bx, by]: Point): Box {
    return [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];
}

/** The plan and the job both get their values from this. */
function wordsIn(field: HTMLInputElement): string[] {
    return field.value.split(/[\s,]+/).filter((word) => word !== '');
}

/** None, unless the field has one of these counts of numbers and nothing else. */
function numbersIn(field: HTMLInputElement, ...counts: number[]): number[] {
    const numbers = wordsIn(field).map((word) => (/^[\d.eE+-]+$/.test(word) ? Number(word) : NaN));
    return counts.includes(numbers.length) && numbers.every((number) => Math.abs(number) <= LARGEST_NUMBER)
        ? numbers
        : [];
}

export class Placing {
    /** The point that the map turns about. It follows the map's middle only while the map is not turned. */
    pivot: Point = [0, 0];
    /** What the library has chosen, or is likely to, while the field names no numbers. */
    automaticShift: Shift = [0, 0, 0];
    private extent: Box | undefined;
    private readonly areaField = find(HTMLInputElement, '#area');
    private readonly moveField = find(HTMLInputElement, '#move');
    private readonly turnField = find(HTMLInputElement, '#rotate');

    constructor(private readonly onChange: () => void) {
        this.areaField.addEventListener('input', () => {
            this.centre();
        });
    }

    /** Takes the extent of the map that the values are about. */
    follow(extent: Box | undefined): void {
        this.extent = extent;
        this.centre();
    }

    private centre(): void {
        const box = this.area ?? this.extent;
        if (box && this.degrees === 0)
            this.pivot = [Math.round((box[0] + box[2]) / 2), Math.round((box[1] + box[3]) / 2)];
    }

    private write(field: HTMLInputElement, values: readonly number[]): void {
        field.value = values.join(',');
        this.centre();
        this.onChange();
    }

    reset(): void {
        for (const field of [this.turnField, this.moveField, this.areaField]) this.write(field, []);
    }

    get area(): Box | undefined {
        const [x1 = 0, y1 = 0, x2 = 0, y2] = numbersIn(this.areaField, 4);
        return y2 === undefined ? undefined : boxBetween([x1, y1], [x2, y2]);
    }

    set area(box: Box | undefined) {
        this.write(this.areaField, box?.map(Math.round) ?? []);
    }

    get hasMove(): boolean {
        return wordsIn(this.moveField).length > 0;
    }

    get isShiftTyped(): boolean {
        return numbersIn(this.moveField, 3).length > 0;
    }

    get isAutomatic(): boolean {
        return wordsIn(this.moveField).join().toLowerCase() === 'auto';
    }

    get shift(): Shift {
        const [x = 0, y = 0, z] = numbersIn(this.moveField, 3);
        return z === undefined ? this.automaticShift : [x, y, z];
    }

    set shift([x, y, z]: Shift) {
        this.write(this.moveField, [Math.round(x), Math.round(y), z]);
    }

    get degrees(): number {
        return numbersIn(this.turnField, 1, 3)[0] ?? 0;
    }

    set degrees(degrees: number) {
        const turn = ((Math.round(degrees) % 360) + 360) % 360;
        this.write(this.turnField, turn === 0 ? [] : [turn]);
    }

    /** From the map's coordinates to the result's, from above. */
    matrix(): DOMMatrix {
        const [degrees = 0, x = this.pivot[0], y = this.pivot[1]] = numbersIn(this.turnField, 1, 3);
        return new DOMMatrix()
            .translate(this.shift[0] + x, this.shift[1] + y)
            .rotate(degrees)
            .translate(-x, -y);
    }

    /** Marks the fields that the plan cannot follow. */
    showMistakes(): void {
        const mark = (field: HTMLInputElement, isGood: boolean) =>
            (field.ariaInvalid = String(!isGood && wordsIn(field).length > 0));
        mark(this.areaField, this.area !== undefined);
        mark(this.moveField, this.isShiftTyped || this.isAutomatic);
        mark(this.turnField, numbersIn(this.turnField, 1, 3).length > 0);
    }

    /** A mistake goes to the library too, which says best what is wrong. */
    options(): Option[] {
        const turn = wordsIn(this.turnField);
        const options: Option[] = [
            ['area', wordsIn(this.areaField).join()],
            ['rotate', [...turn, ...(turn.length === 1 ? this.pivot : [])].join()],
            ['move', wordsIn(this.moveField).join()],
        ];
        return options.filter(([, value]) => value !== '');
    }
}
