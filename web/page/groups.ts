// A long list in groups, with a search field. Only what is opened is built.
import type { Point } from '../shared/messages';
import { button, make } from './dom';

const PAGE_ITEMS = 50;

export interface Item {
    /** The item's group: a kind, which is also the name of its colour, and a title. */
    readonly kind: string;
    readonly title: string;
    readonly where: string;
    readonly text: string;
    readonly row?: readonly [before: string, marked: string, after: string] | undefined;
    readonly points: readonly Point[];
}

export interface Listing {
    readonly items: readonly Item[];
    /** The kinds, the gravest first. */
    readonly kinds: readonly string[];
    readonly advice?: (title: string) => HTMLElement | undefined;
}

type Choose = (points: readonly Point[]) => void;

function itemView({ where, text, row, points }: Item, choose: Choose): HTMLElement {
    return make(
        'li',
        {},
        make(
            'div',
            { className: 'where' },
            make('span', { title: where }, where.split('/').at(-1)),
            points.length > 0 &&
                button(
                    'Show on map',
                    () => {
                        choose(points);
                    },
                    'quiet',
                ),
        ),
        make('p', {}, text),
        row && make('pre', {}, row[0], row[1] !== '' && make('mark', {}, row[1]), row[2]),
    );
}

function groupView(listing: Listing, items: readonly Item[], open: boolean, choose: Choose): HTMLElement {
    const { kind = '', title = '' } = items[0] ?? {};
    const list = make('ul');
    const showMore = () => {
        const shown = list.childElementCount;
        list.append(...items.slice(shown, shown + PAGE_ITEMS).map((item) => itemView(item, choose)));
        more.hidden = list.childElementCount === items.length;
    };
    const more = button('Show more', showMore, 'quiet');
    const group = make(
        'details',
        { className: 'group', open },
        make(
            'summary',
            {},
            make('span', { className: `badge ${kind}` }, kind),
            make('code', {}, title),
            make('span', { className: 'count' }, items.length.toLocaleString('en')),
        ),
        listing.advice?.(title),
        list,
        more,
    );
    group.ontoggle = () => {
        if (list.childElementCount === 0) showMore();
    };
    if (open) showMore();
    return group;
}

export function groupsView(listing: Listing, choose: Choose): HTMLElement {
    const search = make('input', { type: 'search', placeholder: 'Search by model, file or code', ariaLabel: 'Search' });
    const body = make('div');
    const fill = () => {
        const words = search.value
            .toLowerCase()
            .split(/\s+/)
            .filter((word) => word !== '');
        const groups = new Map<string, Item[]>();
        for (const item of listing.items) {
            const key = `${listing.kinds.indexOf(item.kind)} ${item.title}`;
            const text =
                words.length > 0
                    ? [item.kind, item.title, item.where, item.text, item.row?.join('')].join(' ').toLowerCase()
                    : '';
            if (!words.every((word) => text.includes(word))) continue;
            if (!groups.get(key)?.push(item)) groups.set(key, [item]);
        }
        const views = [...groups]
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([, items], index) => groupView(listing, items, index === 0 || words.length > 0, choose));
        body.replaceChildren(...(views.length > 0 ? views : [make('p', { className: 'note' }, 'Nothing matches.')]));
    };
    search.oninput = fill;
    fill();
    return make('div', { className: 'groups', hidden: listing.items.length === 0 }, search, body);
}
