// A long list in groups, with a search field. Only what is opened is built.
import { baseName, button, make } from '../dom';
import { prose } from '../form/controls';
import type { Spot } from '../rows';

const PAGE_ITEMS = 50;

export interface Item {
    /** The item's group: a kind, which is also the name of its colour, and a title. */
    readonly kind: string;
    readonly title: string;
    readonly where: string;
    readonly text: string;
    readonly row?: readonly [before: string, marked: string, after: string] | undefined;
    readonly spots: readonly Spot[];
}

export interface Listing {
    readonly items: readonly Item[];
    /** The kinds, the gravest first. */
    readonly kinds: readonly string[];
    /** Within a kind, the lowest comes first. */
    readonly rank?: (title: string) => number;
    readonly advice?: (title: string) => HTMLElement | undefined;
}

export type Choose = (spots: readonly Spot[]) => void;

export function badge(kind: string): HTMLElement {
    return make('span', { className: `badge ${kind}` }, kind);
}

function itemView({ where, text, row, spots }: Item, choose: Choose): HTMLElement {
    const show = spots.length > 0 && button('Show on map', () => undefined, 'quiet');
    const view = make(
        'li',
        { className: show ? 'placed' : '' },
        make('div', { className: 'where' }, make('span', { title: where }, baseName(where)), show),
        make('p', {}, ...prose(text)),
        row && make('pre', {}, row[0], row[1] !== '' && make('mark', {}, row[1]), row[2]),
    );
    // The button is for the keyboard; a click anywhere will do, unless it follows a link or selects text.
    view.onclick = ({ target }) => {
        const isMeant = target === show || (!(target as Element).closest('.link') && getSelection()?.isCollapsed);
        if (show && isMeant) choose(spots);
    };
    return view;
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
    const count = make('span', { className: 'count' }, items.length.toLocaleString('en'));
    const heading = make('summary', {}, badge(kind), make('code', {}, title), count);
    const group = make('details', { className: 'group', open }, heading, listing.advice?.(title), list, more);

    group.ontoggle = () => {
        if (list.childElementCount === 0) showMore();
    };
    if (open) showMore();
    return group;
}

/** The groups of the items that have all the words, the most harmful first. */
function grouped({ items, kinds, rank = () => 0 }: Listing, words: readonly string[]): Item[][] {
    const groups = new Map<string, [Item, ...Item[]]>();

    for (const item of items) {
        const { kind, title, where, text, row } = item;
        const all = words.length > 0 ? [kind, title, where, text, row?.join('')].join(' ').toLowerCase() : '';
        if (words.every((word) => all.includes(word)) && !groups.get(`${kind} ${title}`)?.push(item))
            groups.set(`${kind} ${title}`, [item]);
    }
    return [...groups.values()].sort(
        (a, b) =>
            kinds.indexOf(a[0].kind) - kinds.indexOf(b[0].kind) ||
            rank(a[0].title) - rank(b[0].title) ||
            b.length - a.length,
    );
}

export function groupsView(listing: Listing, choose: Choose): HTMLElement {
    const search = make('input', { type: 'search', placeholder: 'Search by model, file or code', ariaLabel: 'Search' });
    const body = make('div');
    const fill = () => {
        const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
        const views = grouped(listing, words).map((items, index) =>
            groupView(listing, items, index === 0 || words.length > 0, choose),
        );
        body.replaceChildren(...(views.length > 0 ? views : [make('p', { className: 'note' }, 'Nothing matches.')]));
    };
    search.oninput = fill;
    fill();
    return make('div', { className: 'groups', hidden: listing.items.length === 0 }, search, body);
}
