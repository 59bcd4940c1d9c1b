// What a job came to.
import type { Verb } from '../../shared/job';
import { type Catalogue, type Download, type Outcome, Status } from '../../shared/messages';
import { button, type Child, counted, make, save, sentence, sizeText } from '../dom';
import { prose } from '../form/controls';
import { firstError, gameTitle } from '../form/surveyor';
import type { Rows } from '../rows';
import { type Choose, groupsView, type Item, type Listing } from './groups';
import { changesListing, type Comparison, findingsListing, tally } from './listings';
import { factsOf, gamesOf, stepsView, summaryView } from './summary';

type Tone = 'good' | 'mixed' | 'bad';

const FAILURES: Record<Verb, string> = {
    port: 'The map was not ported',
    check: 'The map could not be checked',
    convert: 'The map was not converted',
    diff: 'The maps were not compared',
    info: 'The map could not be read',
};

const VERDICTS: Partial<Record<string, readonly [title: string, tone?: Tone]>> = {
    loads: ['Ready to install'],
    'needs-adjuster': ['It needs a limit adjuster', 'mixed'],
    'needs-work': ['It needs work', 'bad'],
};

export interface Result {
    readonly view: HTMLElement;
    /** What a click on a model tells, and those of them that the plan marks, the gravest first. */
    readonly items: readonly Item[];
    readonly marked: readonly Item[];
}

export interface Circumstances {
    readonly catalogue: Catalogue;
    readonly rows: Rows | undefined;
    readonly choose: Choose;
    /** The option whose value or files made the job fail. */
    readonly culprit?: string | undefined;
    readonly comparison?: Comparison | undefined;
}

function banner(tone: Tone, title: string, ...lines: string[]): HTMLElement {
    const views = lines.filter((line) => line !== '').map((line) => make('p', {}, ...prose(line)));
    return make('div', { className: `verdict ${tone}` }, make('h2', { tabIndex: -1 }, title), ...views);
}

function downloadButton(download: Download | undefined): Child {
    if (!download) return undefined;
    const { name, content, fileCount } = download;
    const view = button(
        `Download ${name}`,
        () => {
            save(content, name);
        },
        'primary download',
    );
    view.append(make('small', {}, (fileCount > 1 ? `${counted(fileCount, 'file')}, ` : '') + sizeText(content.size)));
    return view;
}

function ofKinds({ items }: Listing, kinds: readonly string[]): Item[] {
    return kinds.flatMap((kind) => items.filter((item) => item.kind === kind));
}

function toneOf(findings: Listing): Tone {
    return ofKinds(findings, ['warning', 'loss']).length > 0 ? 'mixed' : 'good';
}

function failureBanner(verb: Verb, outcome: Outcome, findings: Listing, culprit: string | undefined): HTMLElement {
    const place = culprit === undefined ? '' : `The fault is in --${culprit}, not in the map.`;
    return banner('bad', FAILURES[verb], place, firstError(outcome), findings.items.length > 1 ? tally(findings) : '');
}

/** It is the user's own option that fails the job, and not an error in the map. */
function strictBanner(title: string, findings: Listing): HTMLElement {
    const refused = tally({ ...findings, items: ofKinds(findings, ['warning', 'loss']) });
    return banner(
        'mixed',
        title,
        `The map has no errors, but --strict refuses ${refused}. Switch it off, or name their codes in --allow.`,
    );
}

function checkParts(outcome: Outcome, findings: Listing): Child[] {
    const heading =
        outcome.status === Status.Refused
            ? strictBanner('Strict does not pass it', findings)
            : outcome.status === Status.Ok
              ? banner(toneOf(findings), 'No errors', tally(findings))
              : banner('bad', 'The map has errors', tally(findings));
    return [heading, downloadButton(outcome.download)];
}

function writtenParts(outcome: Outcome, findings: Listing): Child[] {
    const { status, facts, download } = outcome;
    const [verdict] = factsOf(facts, 'verdict');
    const [title = '', tone = toneOf(findings)] = VERDICTS[verdict?.name ?? ''] ?? [];
    const detail = verdict && (tone === 'bad' ? firstError(outcome) : verdict.text);

    if (status === Status.Refused) return [strictBanner('Strict stopped it', findings), summaryView(facts)];
    return [
        banner(tone, title || 'Converted', detail ?? '', gamesOf(facts), tally(findings)),
        downloadButton(download),
        download && stepsView(facts, download.name),
        summaryView(facts),
    ];
}

function comparedParts(changes: Listing, game: string, outcome: Outcome, choose: Choose): Child[] {
    const differs = changes.items.length > 0;
    const title = differs ? 'The versions differ' : 'The versions mean the same';
    const strict = outcome.status === Status.Refused ? 'With --strict, the command would fail on this.' : '';
    return [
        banner(differs ? 'mixed' : 'good', title, tally(changes), `Both were read as maps of ${game}.`, strict),
        downloadButton(outcome.download),
        groupsView(changes, choose),
    ];
}

/** Whether the job came to an end that has more to tell than its error. */
function hasRun(verb: Verb, { status, facts }: Outcome, culprit: string | undefined): boolean {
    if (status === Status.Ok || status === Status.Refused) return verb !== 'diff';
    const isJudged = verb === 'check' || factsOf(facts, 'verdict').some(({ name }) => name === 'needs-work');
    return status === Status.BadData && culprit === undefined && isJudged;
}

export function failureResult(verb: Verb, reason: string): Result {
    const view = make('section', { className: 'result' }, banner('bad', FAILURES[verb], sentence(reason)));
    return { view, items: [], marked: [] };
}

export function resultOf(verb: Verb, outcome: Outcome, circumstances: Circumstances): Result {
    const { catalogue, rows, choose, culprit, comparison } = circumstances;
    const findings = findingsListing(catalogue, outcome.findings, rows);
    const view = (parts: Child[]) => make('section', { className: 'result' }, ...parts, groupsView(findings, choose));

    if (comparison) {
        const changes = changesListing(comparison, rows);
        const parts = comparedParts(changes, gameTitle(catalogue, comparison.game), outcome, choose);
        return { view: view(parts), items: changes.items, marked: ofKinds(changes, changes.kinds) };
    }
    const parts = !hasRun(verb, outcome, culprit)
        ? [failureBanner(verb, outcome, findings, culprit)]
        : (verb === 'check' ? checkParts : writtenParts)(outcome, findings);
    const marked = ofKinds(findings, verb === 'check' ? ['error', 'warning'] : ['error']);
    return { view: view(parts), items: ofKinds(findings, findings.kinds), marked };
}
