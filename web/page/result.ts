// What a job came to.
import type { Verb } from '../shared/job';
import { type Catalogue, type Download, type Outcome, type Point, type Scene, Status } from '../shared/messages';
import { button, counted, make, sentence, sizeText } from './dom';
import { groupsView } from './groups';
import { changesListing, findingsListing, marksOf, tally } from './listings';
import type { Marks } from './picture';
import { gamesOf, summaryView } from './summary';

const URL_MILLISECONDS = 60_000;

const FAILURES: Record<Verb, string> = {
    port: 'The map was not ported',
    check: 'The map could not be checked',
    convert: 'The map was not converted',
    diff: 'The maps were not compared',
    info: 'The map could not be read',
};

export interface Result {
    readonly view: HTMLElement;
    readonly marks: readonly Marks[];
}

function banner(tone: 'good' | 'mixed' | 'bad', title: string, ...lines: string[]): HTMLElement {
    return make(
        'div',
        { className: `verdict ${tone}` },
        make('h2', { tabIndex: -1 }, title),
        ...lines.filter((line) => line !== '').map((line) => make('p', {}, line)),
    );
}

function downloadButton({ name, content, fileCount }: Download): HTMLElement {
    const save = button(
        `Download ${name}`,
        () => {
            const href = URL.createObjectURL(content);
            make('a', { href, download: name }).click();
            setTimeout(() => {
                URL.revokeObjectURL(href);
            }, URL_MILLISECONDS);
        },
        'primary download',
    );
    save.append(make('small', {}, (fileCount > 1 ? `${counted(fileCount, 'file')}, ` : '') + sizeText(content.size)));
    return save;
}

export function failureResult(verb: Verb, reason: string): Result {
    return {
        view: make('section', { className: 'result' }, banner('bad', FAILURES[verb], sentence(reason))),
        marks: [],
    };
}

export function resultOf(
    catalogue: Catalogue,
    verb: Verb,
    outcome: Outcome,
    scene: Scene | undefined,
    choose: (points: readonly Point[]) => void,
): Result {
    const { status, facts, text, download } = outcome;
    const findings = findingsListing(catalogue, outcome.findings, scene);
    const has = (...kinds: string[]) => findings.items.some(({ kind }) => kinds.includes(kind));
    const tone = has('warning', 'loss') ? 'mixed' : 'good';
    const save = download && downloadButton(download);
    const result = (marks: Marks[], ...parts: (HTMLElement | undefined)[]): Result => ({
        view: make('section', { className: 'result' }, ...parts, groupsView(findings, choose)),
        marks,
    });
    const troubles = marksOf(findings, verb === 'check' ? ['error', 'warning'] : ['error']);

    if (verb === 'check' && status === Status.BadData)
        return result(troubles, banner('bad', 'The map has errors', tally(findings)), save);
    if (status !== Status.Ok) return result(troubles, banner('bad', FAILURES[verb], tally(findings)));
    if (verb === 'check') return result(troubles, banner(tone, 'No errors', tally(findings)), save);
    if (verb === 'diff') {
        const changes = changesListing(text);
        const differs = changes.items.length > 0;
        return result(
            marksOf(changes, changes.kinds),
            banner(
                differs ? 'mixed' : 'good',
                differs ? 'The versions differ' : 'The versions mean the same',
                tally(changes),
            ),
            save,
            groupsView(changes, choose),
        );
    }
    const title = gamesOf(facts);
    const verdict = facts.find(({ topic }) => topic === 'verdict');
    const heading = verdict
        ? banner(verdict.name === 'loads' ? tone : 'mixed', verdict.text, title, tally(findings))
        : banner(tone, title || 'Converted', tally(findings));
    return result([], heading, save, summaryView(facts));
}
