// The form for the options that have no control of their own, made from the library's table.
import type { Option, Verb } from '../../shared/job';
import type { Catalogue, OptionFacts } from '../../shared/messages';
import { button, find, make, sentence } from '../dom';
import { controlLink, controlOf, prose } from './controls';

/** The page decides these, or they make no sense without a disk. */
const LEFT_OUT = ['output', 'report', 'dry-run', 'help'];

interface Field {
    readonly facts: OptionFacts;
    readonly input: HTMLInputElement;
}

function titleOf(name: string): string {
    return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

function addField(facts: OptionFacts, parent: HTMLElement): Field {
    const { name, value, choices, isRepeatable } = facts;
    const input = make('input', { name, spellcheck: false });
    const label = make('label', {}, make('span', { className: 'label', title: `--${name}` }, titleOf(name)), input);
    const row = make('div', { className: value === undefined ? 'option switch' : 'option' }, label);

    Object.assign(row.dataset, { option: name, for: facts.verbs.join(' ') });
    if (value === undefined) input.type = 'checkbox';
    else input.placeholder = isRepeatable ? `${value} ${value} …` : value;
    if (choices.length > 0) {
        row.append(
            make('datalist', { id: `${name}-choices` }, ...[...new Set(choices)].map((choice) => new Option(choice))),
        );
        input.setAttribute('list', `${name}-choices`);
    }
    parent.append(row);
    return { facts, input };
}

function optionsOf({ facts, input }: Field): Option[] {
    if (facts.value === undefined) return input.checked ? [[facts.name]] : [];
    const values = facts.isRepeatable ? input.value.split(/\s+/) : [input.value.trim()];
    return values.filter((value) => value !== '').map((value) => [facts.name, value]);
}

/** A reminder of something that is set out of sight. */
export function chip(option: string, text: string, clear: () => void): HTMLElement {
    const remove = Object.assign(button('×', clear, 'quiet'), { ariaLabel: `Clear ${text}` });
    return make('li', {}, controlLink(option, text), remove);
}

export class OptionsForm {
    private readonly fields: Field[];

    constructor(
        catalogue: Catalogue,
        private readonly onChange: () => void,
    ) {
        const parent = find(HTMLElement, '#more-options');
        this.fields = catalogue.options
            .filter(({ name }) => !LEFT_OUT.includes(name) && !controlOf(name))
            .map((facts) => addField(facts, parent));
        // Only now can a help link to every other option.
        for (const { facts, input } of this.fields)
            input.closest('.option')?.append(make('p', { className: 'note' }, ...prose(sentence(facts.help))));
    }

    private inForce(verb: Verb): Field[] {
        return this.fields.filter((field) => field.facts.verbs.includes(verb) && optionsOf(field).length > 0);
    }

    options(verb: Verb): Option[] {
        return this.inForce(verb).flatMap(optionsOf);
    }

    chips(verb: Verb): HTMLElement[] {
        return this.inForce(verb).map(({ facts: { name, value }, input }) =>
            chip(name, titleOf(name) + (value === undefined ? '' : `: ${input.value}`), () => {
                Object.assign(input, value === undefined ? { checked: false } : { value: '' });
                this.onChange();
            }),
        );
    }
}
