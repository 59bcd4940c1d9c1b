// Diagnostics and differences as lists, with their places on the map.
import type { Catalogue, Finding } from '../../shared/messages';
import { counted, make, sentence } from '../dom';
import { prose } from '../form/controls';
import type { Rows, Spot } from '../rows';
import type { Item, Listing } from './groups';

const SEVERITIES = ['error', 'warning', 'loss', 'guess', 'note'];
const CHANGES = ['removed', 'added', 'changed'];

export function placeText(file: string, line: number): string {
    return line > 0 ? `${file}:${line}` : file;
}

export function findingsListing(catalogue: Catalogue, findings: readonly Finding[], rows: Rows | undefined): Listing {
    return {
        kinds: SEVERITIES,
        items: findings.map(({ severity, code, file = '', line, message, row }) => ({
            kind: severity,
            title: code,
            where: placeText(file, line),
            text: message,
            row,
            spots: rows?.spotsOf(file, line) ?? [],
        })),
        rank: (code) => catalogue.codes.get(code)?.harm ?? 0,
        advice(code) {
            const { cause = '', cure = '' } = catalogue.codes.get(code) ?? {};
            const cureView = cure !== '' && make('b', {}, ...prose(sentence(cure)));
            return make('p', { className: 'advice' }, ...prose(`${sentence(cause)} `), cureView);
        },
    };
}

/** A record, as the JSON of a diff has it. */
interface Values extends Partial<Record<string, unknown>> {
    readonly file?: string;
    readonly line?: number;
}

interface Change {
    readonly change: string;
    readonly section: string;
    readonly fields?: readonly string[];
    readonly old?: Values;
    readonly new?: Values;
}

export interface Comparison {
    readonly game: string;
    readonly changes: readonly Change[];
}

function spotsOf(values: Values | undefined, rows: Rows | undefined): Spot[] {
    const { x, y, z, file = '', line = 0 }: Values = values ?? {};
    return typeof x === 'number' && typeof y === 'number'
        ? [{ x, y, z: typeof z === 'number' ? z : 0, dot: rows?.dotAt(file, line) }]
        : [];
}

function changeItem({ change, section, fields = [], old, new: now }: Change, rows: Rows | undefined): Item {
    const { model, name, unparsed, file = '', line = 0 }: Values = now ?? old ?? {};
    const shown = (value: unknown) => (value === undefined ? 'none' : JSON.stringify(value));
    const spots = section.startsWith('ipl.') ? [...spotsOf(old, undefined), ...spotsOf(now, rows)] : [];
    const subject = [model, name, unparsed].find((text) => typeof text === 'string') ?? section;
    const details = fields.map((field) => `${field} ${shown(old?.[field])} → ${shown(now?.[field])}`);
    const place = spots[0] ? ` at ${spots[0].x}, ${spots[0].y}` : '';
    return {
        kind: change,
        title: section,
        where: placeText(file, line),
        text: details.length > 0 ? `${subject}: ${details.join(', ')}` : subject + place,
        spots,
    };
}

/** `rows` are those of the new version. */
export function changesListing({ changes }: Comparison, rows: Rows | undefined): Listing {
    return { kinds: CHANGES, items: changes.map((change) => changeItem(change, rows)) };
}

/** Such as "2 errors, 1 loss" or "3 added". */
export function tally({ items, kinds }: Listing): string {
    return kinds
        .map((kind) => [kind, items.filter((item) => item.kind === kind).length] as const)
        .filter(([, count]) => count > 0)
        .map(([kind, count]) => (kinds === CHANGES ? `${count.toLocaleString('en')} ${kind}` : counted(count, kind)))
        .join(', ');
}
