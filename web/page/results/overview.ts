// What is in a map, as `gtamap info` tells it.
import type { Catalogue, Info } from '../../shared/messages';
import { make, sentence } from '../dom';
import { gameTitle } from '../form/surveyor';

const FULLEST_SHOWN = 6;

export function overviewOf(catalogue: Catalogue, info: Info): HTMLElement {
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
        stores.length > 0 && make('h3', {}, 'The limits that it comes nearest to'),
        ...stores,
    );
}
