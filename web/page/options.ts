// The form for the options that have no control of their own, made from the library's table.
import type { Option, Verb } from '../shared/job';
import type { Catalogue, OptionFacts } from '../shared/messages';
import { make, sentence } from './dom';

/** These are set elsewhere on the page, or make no sense without a disk. */
const LEFT_OUT = [
    'from',
    'to',
    'output',
    'with',
    'target',
    'area',
    'rotate',
    'move',
    'limits',
    'base',
    'report',
    'dry-run',
    'force',
    'help',
];

export class OptionsForm {
    private readonly fields: { facts: OptionFacts; input: HTMLInputElement; row: HTMLElement }[];

    constructor(catalogue: Catalogue, parent: HTMLElement) {
        this.fields = catalogue.options
            .filter(({ name }) => !LEFT_OUT.includes(name))
            .map((facts) => {
                const { name, value, help, choices, isRepeatable } = facts;
                const input = make('input', { name, spellcheck: false });
                const row = make(
                    'label',
                    { className: value === undefined ? 'option switch' : 'option' },
                    make('code', {}, `--${name}`),
                    input,
                    make('span', { className: 'note' }, sentence(help)),
                );
                if (value === undefined) input.type = 'checkbox';
                else input.placeholder = isRepeatable ? `${value} ${value} …` : value;
                if (choices.length > 0) {
                    row.append(
                        make('datalist', { id: `${name}-choices` }, ...choices.map((choice) => new Option(choice))),
                    );
                    input.setAttribute('list', `${name}-choices`);
                }
                parent.append(row);
                return { facts, input, row };
            });
    }

    showFor(verb: Verb): void {
        for (const { facts, row } of this.fields) row.hidden = !facts.verbs.includes(verb);
    }

    options(verb: Verb): Option[] {
        return this.fields.flatMap(({ facts, input }): Option[] => {
            if (!facts.verbs.includes(verb)) return [];
            if (facts.value === undefined) return input.checked ? [[facts.name]] : [];
            const values = facts.isRepeatable ? input.value.split(/\s+/) : [input.value.trim()];
            return values.filter((value) => value !== '').map((value) => [facts.name, value]);
        });
    }
}
