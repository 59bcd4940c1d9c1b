// What a click on a model or a dot tells.
import { baseName, button, counted, find, make } from '../dom';
import { prose } from '../form/controls';
import { badge, type Item } from './groups';
import { placeText } from './listings';

const MOST_ITEMS = 20;

export interface Subject {
    readonly model: string;
    readonly id?: number;
    readonly file?: string;
    readonly line?: number;
}

export function hideCard(): void {
    find(HTMLElement, '#card').hidden = true;
}

export function showCard(
    { model, id = NaN, file = '', line = 0 }: Subject,
    note: string,
    items: readonly Item[],
    onClose: () => void,
): void {
    const card = find(HTMLElement, '#card');
    const close = Object.assign(button('×', onClose, 'quiet'), { ariaLabel: 'Close' });
    const facts = [Number.isNaN(id) ? '' : `id ${id}`, placeText(baseName(file), line)].filter(Boolean);
    const views = items.slice(0, MOST_ITEMS).map(({ kind, text }) => make('li', {}, badge(kind), ' ', ...prose(text)));
    const rest = items.length > MOST_ITEMS ? `And ${counted(items.length - MOST_ITEMS, 'other')}.` : '';

    card.replaceChildren(
        make('h3', {}, model, close),
        make('p', { className: 'note' }, facts.join(', ')),
        make('p', { className: 'note' }, note),
        make('ul', {}, ...views),
        make('p', { className: 'note' }, rest),
    );
    card.hidden = false;
}
