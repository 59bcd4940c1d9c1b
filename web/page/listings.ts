// Diagnostics and differences as lists, with their places on the picture.
import type { Catalogue, Finding, Point, Scene } from '../shared/messages';
import { counted, make, sentence, withCode } from './dom';
import type { Item, Listing } from './groups';
import type { Marks } from './picture';

const SEVERITIES = ['error', 'warning', 'loss', 'guess', 'note'];
const CHANGES = ['removed', 'added', 'changed'];
const NOWHERE: readonly Point[] = [];

/** A row's own position, or else those of the model that it is about. */
function locator(scene: Scene | undefined): (finding: Finding) => readonly Point[] {
    if (!scene) return () => NOWHERE;
    const dotsByLine = new Map(scene.files.map((file) => [file, [] as number[]]));
    const linesOfFile = [...dotsByLine.values()];
    const pointsByName = scene.names.map((): Point[] => []);
    const pointOf = (dot: number): Point => [scene.x[dot] ?? 0, scene.y[dot] ?? 0];

    scene.line.forEach((line, dot) => {
        const lines = linesOfFile[scene.file[dot] ?? 0];
        if (lines && line > 0) lines[line] = dot;
        pointsByName[scene.name[dot] ?? 0]?.push(pointOf(dot));
    });
    return ({ file = '', line }) => {
        const dot = dotsByLine.get(file)?.[line];
        return dot === undefined
            ? (pointsByName[scene.modelAt.get(`${file}:${line}`) ?? -1] ?? NOWHERE)
            : [pointOf(dot)];
    };
}

export function findingsListing(catalogue: Catalogue, findings: readonly Finding[], scene?: Scene): Listing {
    const locate = locator(scene);
    return {
        kinds: SEVERITIES,
        items: findings.map((finding) => ({
            kind: finding.severity,
            title: finding.code,
            where: (finding.file ?? '') + (finding.line > 0 ? `:${finding.line}` : ''),
            text: finding.message,
            row: finding.row,
            points: locate(finding),
        })),
        advice(code) {
            const { cause = '', cure = '' } = catalogue.codes.get(code) ?? {};
            return make(
                'p',
                { className: 'advice' },
                ...withCode(`${sentence(cause)} `),
                cure !== '' && make('b', {}, ...withCode(sentence(cure))),
            );
        },
    };
}

type Values = Partial<Record<string, unknown>>;

interface Change {
    readonly change: string;
    readonly section: string;
    readonly fields?: readonly string[];
    readonly old?: Values;
    readonly new?: Values;
}

function changeItem({ change, section, fields = [], old, new: now }: Change): Item {
    const { model, name, file } = now ?? old ?? {};
    const shown = (value: unknown) => (value === undefined ? 'none' : JSON.stringify(value));
    const points = [old, now].flatMap((values): Point[] => {
        const { x, y } = values ?? {};
        return section.startsWith('ipl.') && typeof x === 'number' && typeof y === 'number' ? [[x, y]] : [];
    });
    const subject = [model, name].find((text) => typeof text === 'string') ?? section;
    const details = fields.map((field) => `${field} ${shown(old?.[field])} → ${shown(now?.[field])}`);
    return {
        kind: change,
        title: section,
        where: typeof file === 'string' ? file : '',
        text:
            details.length > 0
                ? `${subject}: ${details.join(', ')}`
                : subject + (points[0] ? ` at ${points[0].join(', ')}` : ''),
        points,
    };
}

export function changesListing(json: string): Listing {
    return { kinds: CHANGES, items: (JSON.parse(json) as { changes: Change[] }).changes.map(changeItem) };
}

/** Such as "2 errors, 1 loss" or "3 added". */
export function tally({ items, kinds }: Listing): string {
    return kinds
        .map((kind) => [kind, items.filter((item) => item.kind === kind).length] as const)
        .filter(([, count]) => count > 0)
        .map(([kind, count]) => (kinds === CHANGES ? `${count.toLocaleString('en')} ${kind}` : counted(count, kind)))
        .join(', ');
}

/** The gravest come last, and so on top. */
export function marksOf({ items }: Listing, kinds: readonly string[]): Marks[] {
    return [...kinds].reverse().map((colour) => ({
        colour,
        points: [...new Set(items.filter(({ kind }) => kind === colour).map(({ points }) => points))].flat(),
    }));
}
