// The plan and the 3D view, and what is chosen in both.
import type { Catalogue, Outcome, Point, Progress } from '../shared/messages';
import { find, make } from './dom';
import type { Engine } from './engine';
import type { Form } from './form/form';
import type { Slot } from './form/slot';
import { gameTitle, type Surveyor } from './form/surveyor';
import { connectGestures } from './plan/gestures';
import { Plan, transformed } from './plan/plan';
import { hideCard, showCard, type Subject } from './results/card';
import type { Item } from './results/groups';
import { findingsListing } from './results/listings';
import type { Result } from './results/result';
import type { Rows, Spot } from './rows';
import { backdropOrder, mapOrder } from './view/orders';
import type { Placement } from './view/scenery';
import type { Role } from './view/stage';
import { type Audience, View } from './view/view';

type Layout = 'plan' | 'both' | 'view';

function layoutRadio(layout: Layout): HTMLInputElement {
    return find(HTMLInputElement, `[name=layout][value=${layout}]`);
}

export class Pictures implements Audience {
    private readonly plan = new Plan(find(HTMLCanvasElement, '#plan canvas'));
    private view: View | undefined;
    private isLayoutChosen = false;
    /** The findings of the job, or else those of the view's own. */
    private items: readonly Item[] | undefined;
    private viewItems: readonly Item[] | undefined;
    private fittedTo = '';

    constructor(
        private readonly engine: Engine,
        private readonly catalogue: Catalogue,
        private readonly form: Form,
        private readonly surveyor: Surveyor,
        private readonly onMade: (outcome: Outcome) => void,
    ) {
        connectGestures(this.plan, (at) => {
            this.clickPlan(at);
        });
        find(HTMLElement, '#layouts').oninput = () => {
            this.isLayoutChosen = true;
            form.changed();
        };
    }

    /** Brings the 3D view in beside the plan, unless the user has said what to show. */
    offerView(): void {
        if (!this.isLayoutChosen && !layoutRadio('both').disabled) layoutRadio('both').checked = true;
    }

    showProgress(progress: Progress | undefined): void {
        this.view?.showProgress(progress);
    }

    /** `result` is the chosen job's, and `isCurrent` says that it is of the present files and options. */
    show(result: Result | undefined, isCurrent: boolean): void {
        const { form } = this;
        const [map, backdrop] = [this.rowsOf(form.map), this.rowsOf(form.backdrop)];
        const game = form.toGame || form.mapGame;
        const { sea, world } = this.catalogue.games.find(({ name }) => name === game) ?? {};
        const items = isCurrent ? result?.items : undefined;

        if (items !== this.items || map !== this.plan.content.map) this.forgetChoice();
        this.items = items;
        this.arrange(sea);
        this.plan.show({
            map,
            backdrop,
            world: form.server ? undefined : world,
            placing: form.isPlaceable ? form.placing : undefined,
            marked: result?.marked,
        });
        this.showLegend(result?.marked ?? []);
        // A map that is read again, or with other options, stays where the user has put it on the screen.
        const subject = JSON.stringify([
            map?.extent,
            backdrop?.extent,
            form.isPlaceable && form.placing.automaticShift,
        ]);
        if (map && subject !== this.fittedTo) this.plan.fit();
        if (map) this.fittedTo = subject;
    }

    readonly goTo = (spots: readonly Spot[]): void => {
        const { placing } = this.plan.content;
        const place = (spot: Spot): Spot => {
            const [x, y] = transformed(placing?.matrix() ?? new DOMMatrix(), [spot.x, spot.y]);
            return { ...spot, x, y, z: spot.z + (placing?.shift[2] ?? 0) };
        };
        const [dot, ...others] = spots.flatMap(({ dot }) => dot ?? []);
        const rows = this.rowsOf(this.form.map);

        hideCard();
        this.plan.ring(spots);
        this.plan.goTo(spots);
        this.view?.goTo(spots, place);
        if (rows && dot !== undefined && others.every((other) => rows.name(other) === rows.name(dot)))
            this.describeDot(rows, dot);
        find(HTMLElement, '#picture').scrollIntoView({ block: 'nearest' });
    };

    picked(placement: Placement | undefined, role: Role, dot: number | undefined): void {
        const rows = this.rowsOf(this.form.map);
        this.plan.ring(rows && dot !== undefined ? [rows.spot(dot)] : []);
        if (placement) this.describe(placement.extras, role, dot);
        else hideCard();
    }

    made(outcome: Outcome): void {
        this.viewItems = findingsListing(this.catalogue, outcome.findings, this.rowsOf(this.form.map)).items;
        this.onMade(outcome);
    }

    private rowsOf(slot: Slot): Rows | undefined {
        return this.surveyor.surveys.get(slot)?.rows;
    }

    private readonly forgetChoice = (): void => {
        hideCard();
        this.plan.ring([]);
        this.view?.outline([]);
    };

    private describe(subject: Subject, role: Role, dot: number | undefined): void {
        const known = this.items ?? (layoutRadio('plan').checked ? undefined : this.viewItems);
        const rows = this.rowsOf(this.form.map);
        const about = (fits: (other: number) => boolean | undefined) =>
            known?.filter(({ spots }) => spots.some((spot) => spot.dot !== undefined && fits(spot.dot))) ?? [];
        const own = about((other) => other === dot);
        // A check reports a fault that many rows share only at the first.
        const shared = dot === undefined || own.length > 0 ? [] : about((other) => rows?.haveOneModel(dot, other));
        const show = (note: string, items: readonly Item[] = []) => {
            showCard(subject, note, items, this.forgetChoice);
        };

        if (role === 'backdrop') show(`It belongs to ${this.form.backdrop.inputs.join(', ')}.`);
        else if (own.length > 0) show('', own);
        else if (shared.length > 0) show('Found at other placements of this model:', shared);
        else show(this.items ? 'No findings.' : 'Run the job for its findings.');
    }

    private describeDot(rows: Rows, dot: number): void {
        const { id, file, files, line } = rows.dots;
        const isOwn = rows === this.rowsOf(this.form.map);
        const subject = {
            model: rows.name(dot),
            id: id[dot] ?? NaN,
            file: files[file[dot] ?? 0] ?? '',
            line: line[dot] ?? 0,
        };
        // The view has the model as the job leaves it, perhaps with another name and id.
        const made = isOwn && !layoutRadio('plan').checked ? this.view?.placementsAt([rows.spot(dot)])[0] : undefined;
        this.describe(made?.extras ?? subject, isOwn ? 'map' : 'backdrop', isOwn ? dot : undefined);
    }

    /** A mark for several places opens up. */
    private clickPlan(at: Point): void {
        const { spots = [] } = this.plan.clusterAt(at) ?? {};
        const hit = this.plan.hitAt(at);
        const before = this.plan.view().a;

        this.forgetChoice();
        if (new Set(spots.map(({ x, y }) => `${x} ${y}`)).size > 1) {
            this.plan.zoom(3, at);
            if (this.plan.view().a > before) return;
        }
        if (!hit) return;
        const dot = spots[0]?.dot ?? hit.dot;
        const rows = (spots[0]?.dot === undefined ? undefined : this.rowsOf(this.form.map)) ?? hit.rows;
        const chosen = rows === this.rowsOf(this.form.map) ? [rows.spot(dot)] : [];
        this.plan.ring(chosen);
        this.view?.outline(chosen);
        this.describeDot(rows, dot);
    }

    private arrange(sea: number | undefined): void {
        const isWanted = !layoutRadio('plan').checked && this.form.map.isFilled;

        if (isWanted && !(this.view ??= View.create(this.engine, this))) {
            layoutRadio('plan').checked = true;
            for (const layout of ['both', 'view'] as const) layoutRadio(layout).disabled = true;
            find(HTMLElement, '#no-webgl').hidden = false;
        }
        find(HTMLElement, '#picture').dataset.layout = find(HTMLInputElement, '[name=layout]:checked').value;
        if (isWanted) this.showView(sea);
        else this.view?.rest();
    }

    private showView(sea: number | undefined): void {
        const { form, view } = this;
        const survey = this.surveyor.surveys.get(form.map);
        const { info, rows } = (form.verb === 'diff' ? undefined : this.surveyor.surveys.get(form.backdrop)) ?? {};
        const { backdrop: slot } = form;

        if (!survey?.rows) view?.clear(survey ? 'The map has not been read.' : 'Reading…');
        else
            view?.show({
                order: mapOrder(form),
                rows: survey.rows,
                area: form.isPlaceable ? form.placing.area : undefined,
                sea,
                backdrop: info && rows && { rows, order: (area) => backdropOrder(slot, info.game, area) },
            });
    }

    private showLegend(marked: readonly Item[]): void {
        const { form } = this;
        const entry = (slot: Slot, className: string) => {
            const game = this.surveyor.surveys.get(slot)?.info?.game;
            const name = slot.inputs.length > 1 ? `${slot.inputs[0] ?? ''} and more` : slot.inputs.join();
            return game === undefined ? [] : make('li', { className }, `${name} (${gameTitle(this.catalogue, game)})`);
        };
        const kinds = new Set(marked.filter(({ spots }) => spots.length > 0).map(({ kind }) => kind));
        const marks = [...kinds].map((kind) => make('li', { className: `mark ${kind}` }, kind));
        find(HTMLElement, '#legend').replaceChildren(
            ...[entry(form.map, 'map'), entry(form.backdrop, 'backdrop'), marks].flat(),
        );
    }
}
