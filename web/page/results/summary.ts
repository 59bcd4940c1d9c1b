// A port's summary, from the library's facts.
import type { Fact } from '../../shared/messages';
import { button, type Child, copies, make, sentence } from '../dom';
import { prose } from '../form/controls';

const MOST_OPEN_FACTS = 25; // more would push the findings out of sight

/** These have places of their own. */
const TOLD_ELSEWHERE = ['games', 'verdict', 'move', 'install', 'adjuster', 'task'];
/** Any other topic goes by its name. */
const LABELS: Partial<Record<string, string>> = { limit: 'Over limits', 'left-out': 'Left out', looks: 'Shows most' };
const LINE_TOPICS = ['missing', 'looks'];

export function factsOf(facts: readonly Fact[], ...topics: string[]): Fact[] {
    return facts.filter(({ topic }) => topics.includes(topic));
}

/** Such as "Vice City to San Andreas". */
export function gamesOf(facts: readonly Fact[]): string {
    return factsOf(facts, 'games')
        .map(({ text }) => text)
        .join(' to ');
}

export function moveOf(facts: readonly Fact[]): Fact['numbers'] {
    return factsOf(facts, 'move').find(({ name }) => name === 'by')?.numbers ?? [0, 0, 0];
}

/** Each adjuster's lines, to be copied. */
function adjusterViews(facts: readonly Fact[]): HTMLElement[] {
    return factsOf(facts, 'adjuster').map(({ name, text }) => {
        const lines = make('pre', {}, text);
        return make(
            'figure',
            {},
            make(
                'figcaption',
                {},
                name,
                copies(
                    button('Copy', () => undefined, 'quiet'),
                    lines,
                ),
            ),
            lines,
        );
    });
}

/** What to do with the download. */
export function stepsView(facts: readonly Fact[], download: string): HTMLElement | undefined {
    const step = (...children: Child[]) => make('li', {}, ...children);
    const adjusters = adjusterViews(facts);
    const steps = [
        ...factsOf(facts, 'install').map(({ text }) => step(`Unpack ${download}. `, ...prose(text))),
        adjusters.length > 0 && step('Give your limit adjuster these lines:', ...adjusters),
        ...factsOf(facts, 'task').map(({ text }) => step(...prose(text))),
        ...factsOf(facts, 'move').map(({ text }) => step(sentence(text))),
    ].filter((view) => view !== false);
    return steps.length > 0
        ? make('div', { className: 'steps' }, make('h3', {}, 'What to do next'), make('ol', {}, ...steps))
        : undefined;
}

export function summaryView(facts: readonly Fact[]): HTMLElement | undefined {
    const topics = [...new Set(facts.map(({ topic }) => topic))].filter((topic) => !TOLD_ELSEWHERE.includes(topic));
    const cells = topics.flatMap((topic) => {
        const text = factsOf(facts, topic)
            .map(({ text }) => text)
            .join(LINE_TOPICS.includes(topic) ? '\n' : ', ');
        return [make('dt', {}, LABELS[topic] ?? topic), make('dd', {}, ...prose(text))];
    });
    if (cells.length === 0) return undefined;
    return make(
        'details',
        { open: facts.length <= MOST_OPEN_FACTS },
        make('summary', {}, 'What was carried, and what was not'),
        make('dl', { className: 'summary' }, ...cells),
    );
}
