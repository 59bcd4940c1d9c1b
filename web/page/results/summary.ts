// A port's summary, from the library's facts.
import type { Fact } from '../../shared/messages';
import { type Child, copies, make } from '../dom';
import { prose } from '../form/controls';

const MOST_OPEN_FACTS = 25; // more would push the findings out of sight

/** These have places of their own. */
const TOLD_ELSEWHERE = ['games', 'verdict', 'place', 'install', 'adjuster', 'task'];
/** Any other topic goes by its name. */
const LABELS: Partial<Record<string, string>> = {
    limit: 'Over limits',
    'left-out': 'Left out',
    looks: 'Shows most',
    move: 'Moved',
};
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

function adjusterView({ name, text }: Fact): HTMLElement {
    const lines = make('pre', {}, text);
    const copy = copies(make('button', { className: 'quiet' }, 'Copy'), lines);
    return make('figure', {}, make('figcaption', {}, name, copy), lines);
}

/** What to do with the download. */
export function stepsView(facts: readonly Fact[], download: string): HTMLElement | undefined {
    const step = (...children: Child[]) => make('li', {}, ...children);
    const [installing, place] = [factsOf(facts, 'install'), factsOf(facts, 'place')];
    // Each step that names an adjuster has its lines, in the same order.
    const adjusters = factsOf(facts, 'adjuster').map(adjusterView);
    const steps = [
        // The command removes what an earlier port left behind, which a zip cannot.
        installing.length > 0 && step(`Unpack ${download}, and remove any earlier port of this map.`),
        ...installing.map(({ name, text }) => step(...prose(text), name === 'adjuster' && adjusters.shift())),
        ...factsOf(facts, 'task').map(({ text }) => step(...prose(text))),
        place.length > 0 && step(`Find the map ${place.map(({ text }) => text).join('; ')}.`),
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
