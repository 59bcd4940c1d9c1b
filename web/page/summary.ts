// A port's summary, from the library's facts.
import type { Fact } from '../shared/messages';
import { make } from './dom';

const MOST_OPEN_FACTS = 25; // more would push the findings out of sight

const LABELS: Partial<Record<string, string>> = {
    limit: 'Over limits',
    carried: 'Carried',
    models: 'Models',
    'left-out': 'Left out',
    lost: 'Lost',
    'model-loss': 'Shows most',
    guessed: 'Guessed',
    task: 'To do',
};
const LINE_TOPICS = ['model-loss', 'task'];

/** Such as "Vice City to San Andreas". */
export function gamesOf(facts: readonly Fact[]): string {
    return facts.flatMap(({ topic, text }) => (topic === 'games' ? text : [])).join(' to ');
}

export function summaryView(facts: readonly Fact[]): HTMLElement | undefined {
    const cells = [...new Set(facts.map(({ topic }) => topic))].flatMap((topic) => {
        const texts = facts.filter((fact) => fact.topic === topic).map(({ text }) => text);
        const label = LABELS[topic];
        return label
            ? [make('dt', {}, label), make('dd', {}, texts.join(LINE_TOPICS.includes(topic) ? '\n' : ', '))]
            : [];
    });
    if (cells.length === 0) return undefined;
    return make(
        'details',
        { open: facts.length <= MOST_OPEN_FACTS },
        make('summary', {}, 'What was carried, and what is left to do'),
        make('dl', { className: 'summary' }, ...cells),
    );
}
