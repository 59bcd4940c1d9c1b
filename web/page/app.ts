// Joins the form, the pictures and each job's last result.
import { commandLine, type Option, type Verb } from '../shared/job';
import type { Catalogue, FileSet, Outcome } from '../shared/messages';
import { find, make, showOnly } from './dom';
import { Cancelled, type Engine, keyOf, type Order } from './engine';
import { prose } from './form/controls';
import { Form } from './form/form';
import type { Shift } from './form/placing';
import type { Note } from './form/slot';
import { firstError, type Survey, Surveyor } from './form/surveyor';
import { Pictures } from './pictures';
import type { Comparison } from './results/listings';
import { overviewOf } from './results/overview';
import { failureResult, type Result, resultOf } from './results/result';
import { moveOf } from './results/summary';

const IS_WINDOWS = navigator.userAgent.includes('Windows');

interface KeptResult extends Result {
    /** Tells which files and options it is of. */
    readonly key: string;
    readonly blame?: readonly [option: string, note: Note] | undefined;
}

export class App {
    readonly form: Form;
    readonly pictures: Pictures;
    private readonly surveyor: Surveyor;
    private readonly results = new Map<Verb, KeptResult>();
    private resultsMap: readonly FileSet[] = [];
    private readonly overviews = new WeakMap<Survey, HTMLElement>();
    /** Where the library last put the map by itself, and which files and games that was for. */
    private found: { readonly key: string; readonly shift: Shift } | undefined;
    private running: AbortController | undefined;

    constructor(
        private readonly engine: Engine,
        private readonly viewEngine: Engine,
        private readonly catalogue: Catalogue,
    ) {
        this.form = new Form(catalogue, this.refresh);
        this.surveyor = new Surveyor(engine, catalogue, this.form, this.refresh);
        this.pictures = new Pictures(viewEngine, catalogue, this.form, this.surveyor, (outcome) => {
            this.noteMove(outcome);
            this.refresh();
        });
    }

    /** A result must not outlive the files that it was made from. */
    fileChanged(set: number, path: string): void {
        const { form } = this;
        const slot = form.slots.find(({ sources }) => sources.some(({ id }) => id === set));
        const text = `${path} has changed on disk, or cannot be read. Add it again: the browser does not follow changes.`;

        if (!slot) return;
        this.running?.abort();
        slot.remove(({ id }) => id === set);
        this.dropOtherMapsResults();
        this.results.clear();
        this.results.set(form.verb, { ...failureResult(form.verb, `The file ${text}`), key: keyOf(form.order()) });
        slot.tell({ text, isProblem: true });
    }

    /** Cancels the job, and leaves the reading for the plan to go on. Without a job, it cancels that. */
    cancel(): void {
        if (this.running) this.running.abort();
        else this.surveyor.cancel();
    }

    async run(): Promise<void> {
        const { form } = this;
        const order = form.order();
        const { verb } = order.job;
        let result: Omit<KeptResult, 'key'> | undefined;

        if (form.obstacle() || this.running) return;
        this.running = new AbortController();
        this.surveyor.resume();
        this.refresh();
        try {
            result = await this.resultOf(order, this.running.signal);
        } catch (error) {
            if (!(error instanceof Cancelled)) result = failureResult(verb, (error as Error).message);
        }
        this.running = undefined;
        if (result && form.map.isFilled) this.results.set(verb, { ...result, key: keyOf(order) });
        this.refresh();
        result?.view.querySelector('h2')?.focus();
    }

    private async resultOf(order: Order, signal: AbortSignal): Promise<Omit<KeptResult, 'key'>> {
        const { catalogue, form, pictures } = this;
        const { verb } = order.job;
        const outcome = await this.engine.run(order, signal);
        const comparison = verb === 'diff' && outcome.download ? await this.compare(order, signal) : undefined;
        const culprit = form.culprit(outcome);
        const { rows } = this.surveyor.surveys.get(form.map) ?? {};
        const result = resultOf(verb, outcome, { catalogue, rows, choose: pictures.goTo, culprit, comparison });

        result.view.dataset.bytesRead = String(outcome.bytesRead);
        if (keyOf(order) === keyOf(form.order())) this.noteMove(outcome);
        if (verb === 'port' && outcome.download) pictures.offerView();
        return {
            ...result,
            blame: culprit === undefined ? undefined : [culprit, { text: firstError(outcome), isProblem: true }],
        };
    }

    /** The page's own list is the same comparison as JSON. */
    private async compare({ job, sets }: Order, signal: AbortSignal): Promise<Comparison> {
        const options = job.options.map((option): Option => (option[0] === 'output' ? ['to', 'json'] : option));
        return JSON.parse((await this.engine.run({ job: { ...job, options }, sets }, signal)).text) as Comparison;
    }

    private moveKey(): string {
        const { toGame, server, map, target } = this.form;
        return JSON.stringify([toGame, server?.name, map.inputs, target.inputs]);
    }

    private noteMove({ facts }: Outcome): void {
        if (facts.length > 0 && this.form.seeksRoom) this.found = { key: this.moveKey(), shift: moveOf(facts) };
    }

    /** Until a port has found room for the map, it is only known to level the seas. */
    private showAutomaticMove(): void {
        const { mapGame, toGame, placing, seeksRoom } = this.form;
        const seaOf = (game: string) => this.catalogue.games.find(({ name }) => name === game)?.sea ?? NaN;
        const found = this.found?.key === this.moveKey() ? this.found.shift : undefined;
        const text = found
            ? `Shown where it last found room: moved by ${found.join(', ')}.`
            : 'It will be moved to open sea, unless it lies there. 0, 0, 0 keeps it in place.';

        placing.automaticShift = seeksRoom ? (found ?? [0, 0, seaOf(toGame) - seaOf(mapGame) || 0]) : [0, 0, 0];
        find(HTMLElement, '#standing').textContent = seeksRoom ? text : '';
    }

    private overview(): HTMLElement | undefined {
        const { catalogue } = this;
        const survey = this.surveyor.surveys.get(this.form.map);
        if (!survey || survey.failure instanceof Cancelled) return undefined;

        const { info, outcome, failure } = survey;
        const failed = () =>
            outcome
                ? resultOf('info', outcome, { catalogue, rows: undefined, choose: this.pictures.goTo })
                : failureResult('info', failure?.message ?? '');
        const view = this.overviews.get(survey) ?? (info ? overviewOf(catalogue, info) : failed().view);
        this.overviews.set(survey, view);
        return view;
    }

    private showResult(result: Result | undefined, isCurrent: boolean): void {
        const overview = this.overview();
        // A job's own failure says it all.
        const isRepeated = isCurrent && overview?.classList.contains('result');
        const views = [result?.view, isRepeated ? undefined : overview].filter((view) => view !== undefined);

        result?.view.classList.toggle('outdated', !isCurrent);
        find(HTMLElement, '#outdated').hidden = !result || isCurrent;
        find(HTMLElement, '#introduction').hidden = views.length > 0;
        showOnly(find(HTMLElement, '#results'), views);
    }

    /** Each goes to its slot. That of another option stands above the button, as an obstacle does. */
    private showNotes(notes: Map<string, Note>): void {
        const { form } = this;
        const obstacle = form.obstacle();

        for (const slot of form.slots) {
            slot.show(notes.get(slot.id));
            notes.delete(slot.id);
        }
        const text = [obstacle, ...[...notes.values()].map(({ text }) => text)].join(' ').trim();
        const line = find(HTMLElement, '#obstacle');
        if (line.title !== text)
            line.replaceChildren(
                ...(text ? [make('span', { className: obstacle ? '' : 'problem' }, ...prose(text))] : []),
            );
        line.title = text;
        find(HTMLButtonElement, '#run').disabled = this.running !== undefined || obstacle !== '';
    }

    private dropOtherMapsResults(): void {
        if (this.resultsMap !== this.form.map.sources) this.results.clear();
        this.resultsMap = this.form.map.sources;
    }

    /** Makes the page show its state. */
    readonly refresh = (): void => {
        const { form, surveyor } = this;

        this.dropOtherMapsResults();
        form.showControls();
        form.showInForce();
        surveyor.update();
        for (const engine of [this.engine, this.viewEngine])
            engine.keepOnly(form.slots.flatMap(({ sources }) => sources));
        form.placing.follow(surveyor.surveys.get(form.map)?.rows?.extent);
        this.showAutomaticMove();

        const order = form.order();
        const result = this.results.get(form.verb);
        const isCurrent = result?.key === keyOf(order);
        this.showNotes(new Map([...surveyor.notes, ...(isCurrent && result.blame ? [result.blame] : [])]));
        this.showResult(result, isCurrent);
        this.pictures.show(result, isCurrent);
        find(HTMLElement, '#command').textContent = form.map.isFilled
            ? commandLine(order.job, IS_WINDOWS)
            : 'gtamap --help';
    };
}
