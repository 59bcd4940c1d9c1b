// What is in a map, as `gtamap info` tells it.
import type { Catalogue, Info, Outcome, Scene } from '../shared/messages';
import { counted, make, sentence } from './dom';

const FULLEST_SHOWN = 6;

export interface Survey {
    readonly outcome: Outcome;
    /** Both are undefined if the map could not be read. */
    readonly info: Info | undefined;
    readonly scene: Scene | undefined;
}

export function surveyOf(outcome: Outcome): Survey {
    return { outcome, scene: outcome.scene, info: outcome.scene && (JSON.parse(outcome.text) as Info) };
}

export function gameTitle(catalogue: Catalogue, game: string): string {
    return catalogue.games.find(({ name }) => name === game)?.help ?? game;
}

export function headline(catalogue: Catalogue, info: Info): string {
    const rows = Object.values(info.rows).flatMap((sections) => Object.values(sections));
    return `${gameTitle(catalogue, info.game)}, ${counted(
        rows.reduce((sum, count) => sum + count, 0),
        'row',
    )}`;
}

export function surveyView(catalogue: Catalogue, info: Info): HTMLElement {
    const sections = Object.entries(info.rows).flatMap(([kind, counts]) =>
        Object.entries(counts).map(([section, count]) =>
            make('li', {}, make('b', {}, count.toLocaleString('en')), ` ${kind}.${section}`),
        ),
    );
    const stores = Object.values(info.stores)
        .filter(({ used }) => used > 0)
        .sort((a, b) => b.used / b.allowed - a.used / a.allowed)
        .slice(0, FULLEST_SHOWN)
        .map(({ used, allowed, description }) =>
            make(
                'label',
                { className: used > allowed ? 'store over' : 'store' },
                make('span', {}, description),
                make('span', { className: 'note' }, `${used.toLocaleString('en')} of ${allowed.toLocaleString('en')}`),
                make('progress', { max: allowed, value: used }),
            ),
        );
    return make(
        'section',
        { className: 'survey' },
        make('h2', {}, `A map of ${gameTitle(catalogue, info.game)}`),
        info.game_reason !== '' && make('p', { className: 'note' }, sentence(info.game_reason)),
        make('ul', { className: 'chips' }, ...sections),
        stores.length > 0 && make('h3', {}, "The game's fullest stores"),
        ...stores,
    );
}
