// Maps for the tests.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const HARBOUR_IPL = 'data/maps/harbour/harbour.ipl';

const MODELS = 1000;
const ROWS_PER_FILE = 500;

export function edit(path: string, ...changes: (readonly [old: string, new: string])[]): void {
    let text = readFileSync(path, 'latin1');
    for (const [old, now] of changes) {
        if (!text.includes(old)) throw new Error(`${path} lacks ${old}`);
        text = text.replace(old, now);
    }
    writeFileSync(path, text, 'latin1');
}

/** In a copy of the harbour: one quay has moved, one has gone, and a new one has an id that nothing defines. */
export function rework(harbour: string): void {
    edit(
        join(harbour, HARBOUR_IPL),
        ['quay01, 0, 890, -1200', 'quay01, 0, 880, -1203'],
        ['4000, quay01, 0, 1110, -1200, 6.5', '4500, <b>hut</b>, 0, 1130, -1260, 6.5'],
    );
}

/** One file of Vice City, with a placement of the harbour's quay at each point. */
export function writeQuays(path: string, points: readonly (readonly [x: number, y: number])[]): string {
    const rows = points.map(([x, y]) => `4000, quay01, 0, ${x}, ${y}, 6, 1, 1, 1, 0, 0, 0, 1\n`);
    writeFileSync(path, `inst\n${rows.join('')}end\n`);
    return path;
}

/** A Vice City map of any size, without assets. */
export function writeCity(folder: string, rows: number): string {
    const section = (path: string, name: string, count: number, row: (index: number) => string) => {
        writeFileSync(
            join(folder, path),
            [name, ...Array.from({ length: count }, (_, i) => row(i)), 'end\n'].join('\n'),
        );
    };
    const model = (index: number) => `${1000 + (index % MODELS)}, block${index % MODELS}`;
    const spread = (index: number, step: number) => (((index * step) % 1) * 4000 - 2000).toFixed(3);

    mkdirSync(folder, { recursive: true });
    section('city.ide', 'objs', MODELS, (index) => `${model(index)}, blocks, 1, 150, 0`);
    for (let first = 0; first < rows; first += ROWS_PER_FILE)
        section(
            `part${first}.ipl`,
            'inst',
            ROWS_PER_FILE,
            (row) =>
                `${model(first + row)}, 0, ${spread(first + row, 0.7548777)}, ${spread(first + row, 0.5698403)}, 10, 1, 1, 1, 0, 0, 0, 1`,
        );
    return folder;
}
