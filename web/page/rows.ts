// Finds a map's dots by the file and line that a finding, a change or a model in 3D names.
import { type Box, DotKind, type Dots } from '../shared/messages';
import { baseName } from './dom';

const FARTHEST_SHOWN = 1e6;

/** A position in the map's own coordinates, with its dot if the map has one there. */
export interface Spot {
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly dot: number | undefined;
}

export function isInside([x1, y1, x2, y2]: Box, x: number, y: number): boolean {
    return x >= x1 && x <= x2 && y >= y1 && y <= y2;
}

/** The box around the placements, or around every row if there are none. */
function extentOf(dots: Dots): Box | undefined {
    const hasPlacements = dots.kind.includes(DotKind.Placement);
    let [x1, y1, x2, y2] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let dot = 0; dot < dots.x.length; dot++) {
        const x = dots.x[dot] ?? 0;
        const y = dots.y[dot] ?? 0;
        if ((hasPlacements && dots.kind[dot] === DotKind.Other) || Math.hypot(x, y) > FARTHEST_SHOWN) continue;
        [x1, y1, x2, y2] = [Math.min(x1, x), Math.min(y1, y), Math.max(x2, x), Math.max(y2, y)];
    }
    return x1 <= x2 ? [x1, y1, x2, y2] : undefined;
}

export class Rows {
    readonly extent: Box | undefined;
    private readonly filesByName = new Map<string, { path: string; dotsByLine: number[] }[]>();
    private readonly namesByKey: Map<string, number>;
    private spotsByName: Spot[][] | undefined;

    constructor(readonly dots: Dots) {
        const files = dots.files.map((path) => ({ path, dotsByLine: [] as number[] }));
        for (const file of files)
            this.filesByName.set(baseName(file.path), [...(this.filesByName.get(baseName(file.path)) ?? []), file]);
        dots.line.forEach((line, dot) => {
            const file = files[dots.file[dot] ?? 0];
            if (file && line > 0) file.dotsByLine[line] = dot;
        });
        this.namesByKey = new Map(dots.names.map((name, index) => [name.toLowerCase(), index]));
        this.extent = extentOf(dots);
    }

    spot(dot: number): Spot {
        const { x, y, z } = this.dots;
        return { x: x[dot] ?? 0, y: y[dot] ?? 0, z: z[dot] ?? 0, dot };
    }

    name(dot: number): string {
        return this.dots.names[this.dots.name[dot] ?? 0] ?? '';
    }

    haveOneModel(a: number, b: number): boolean {
        const { id, name } = this.dots;
        return name[a] === name[b] && Object.is(id[a], id[b]);
    }

    /** `file` may be only the end of the path. Of several such files, the one with that model on the line wins. */
    dotAt(file: string, line: number, model = ''): number | undefined {
        const found = (this.filesByName.get(baseName(file)) ?? [])
            .filter(({ path }) => `/${path}`.endsWith(`/${file}`))
            .flatMap(({ dotsByLine }) => dotsByLine[line] ?? []);
        return found.find((dot) => this.name(dot).toLowerCase() === model.toLowerCase()) ?? found[0];
    }

    /** A row's own position, or else those of the model that the row, or a whole file, is about. */
    spotsOf(file: string, line: number): readonly Spot[] {
        const dot = this.dotAt(file, line);
        if (dot !== undefined) return [this.spot(dot)];

        const stem = baseName(file).replace(/\.\w+$/, '');
        const name = line > 0 ? this.dots.modelAt.get(`${file}:${line}`) : this.namesByKey.get(stem.toLowerCase());
        return name === undefined ? [] : ((this.spotsByName ??= this.gatherByName())[name] ?? []);
    }

    /** The placements that are no LODs, or those of them within a box. */
    placements(within?: Box): number[] {
        const { x, y, kind } = this.dots;
        return [...kind.keys()].filter(
            (dot) => kind[dot] === DotKind.Placement && (!within || isInside(within, x[dot] ?? 0, y[dot] ?? 0)),
        );
    }

    private gatherByName(): Spot[][] {
        const spots = this.dots.names.map((): Spot[] => []);
        this.dots.name.forEach((name, dot) => spots[name]?.push(this.spot(dot)));
        return spots;
    }
}
