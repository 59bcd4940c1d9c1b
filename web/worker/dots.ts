// The plan of a map, from its records.
import { type Box, DotKind, type Dots } from '../shared/messages';
import type { Library } from './library';

/** Gives each distinct text a number. */
class Numbering {
    readonly texts: string[] = [];
    private readonly numbers = new Map<string, number>();

    of(text: string, key = text): number {
        let number = this.numbers.get(key);
        if (number === undefined) this.numbers.set(key, (number = this.texts.push(text) - 1));
        return number;
    }
}

/** `rows` is that of `gtamap info`: the sections that the map has, by kind of file. */
export function dotsOf(library: Library, map: number, rows: Record<string, Record<string, number>>): Dots {
    const { c } = library;
    const number = (record: number, field: string) => c._ide_get_number(record, library.pointer(field));
    const text = (record: number, field: string) =>
        library.lastingText(c._ide_get_text(record, library.pointer(field)));
    const fileOf = (record: number) => library.lastingText(c._ide_record_origin(record, library.results)) ?? '';
    const names = new Numbering();
    const files = new Numbering();
    const nameOfId = new Map<number, string>();
    const modelAt = new Map<string, number>();
    const lods = new Set<number>();
    const boxes: Box[] = [];
    const dots: { record: number; x: number; y: number; section: string }[] = [];

    const nameOf = (record: number, fallback: string): number => {
        const name = text(record, 'model') ?? nameOfId.get(number(record, 'id')) ?? text(record, 'name') ?? fallback;
        return names.of(name, name.toLowerCase());
    };
    const addModelRow = (record: number) => {
        const model = text(record, 'model');
        if (model !== undefined && !Number.isNaN(number(record, 'id'))) nameOfId.set(number(record, 'id'), model);
        const file = fileOf(record);
        modelAt.set(`${file}:${library.result(0)}`, nameOf(record, ''));
    };
    const addWorldRow = (record: number, section: string) => {
        let x = number(record, 'x'),
            y = number(record, 'y');
        if (Number.isNaN(x)) [x, y] = [number(record, 'center_x'), number(record, 'center_y')];
        if (!Number.isNaN(number(record, 'min_x'))) {
            const box: Box = [
                number(record, 'min_x'),
                number(record, 'min_y'),
                number(record, 'max_x'),
                number(record, 'max_y'),
            ];
            boxes.push(box);
            [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
        }
        if (Number.isFinite(x + y)) dots.push({ record, x, y, section });
        lods.add(c._ide_get_lod(record));
    };

    for (const [kind, sections] of Object.entries(rows)) {
        for (const section of Object.keys(sections)) {
            const first = c._ide_first(map, library.pointer(`${kind}.${section}`));
            for (let record = first; record; record = c._ide_next(map, record)) {
                // Only a placement file has positions in the world, and the nodes of its paths have a unit of their own.
                if (kind !== 'ipl') addModelRow(record);
                else if (section !== 'path') addWorldRow(record, section);
            }
        }
    }
    return {
        x: Float32Array.from(dots, ({ x }) => x),
        y: Float32Array.from(dots, ({ y }) => y),
        z: Float32Array.from(dots, ({ record }) => number(record, 'z') || 0),
        id: Float32Array.from(dots, ({ record }) => number(record, 'id')),
        kind: Uint8Array.from(dots, ({ record, section }) =>
            section !== 'inst' ? DotKind.Other : lods.has(record) ? DotKind.Lod : DotKind.Placement,
        ),
        name: Uint32Array.from(dots, ({ record, section }) => nameOf(record, section)),
        file: Uint32Array.from(dots, ({ record }) => files.of(fileOf(record))),
        line: Uint32Array.from(
            dots,
            ({ record }) => (c._ide_record_origin(record, library.results), library.result(0)),
        ),
        names: names.texts,
        files: files.texts,
        boxes,
        modelAt,
    };
}
