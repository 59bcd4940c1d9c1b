// The map in 3D, where it will stand. It has a worker of its own, so that no job waits for it.
import { Box3 } from 'three';
import type { Box, Download, Outcome, Point, Progress } from '../../shared/messages';
import { baseName, counted, find, make, save, sentence } from '../dom';
import { Cancelled, type Engine, keyOf, type Order } from '../engine';
import { prose } from '../form/controls';
import { firstError } from '../form/surveyor';
import { isInside, type Rows, type Spot } from '../rows';
import { Flight } from './flight';
import { boundsOf, type Placement, Scenery, TooLarge } from './scenery';
import { type Role, Stage, toView } from './stage';

const MOST_PLACEMENTS = 100_000;
/** The backdrop has its models this near to the map, if they are no more than so many. */
const NEAR_METRES = 400,
    MOST_NEAR_PLACEMENTS = 8000;
/** The user may still be typing, or dragging. */
const SETTLE_MILLISECONDS = 350;

export interface Backdrop {
    readonly rows: Rows;
    order(area: Box): Order;
}

export interface Subject {
    readonly order: Order;
    readonly rows: Rows;
    /** The part of the map that the job keeps. */
    readonly area: Box | undefined;
    readonly sea: number | undefined;
    readonly backdrop: Backdrop | undefined;
}

export interface Audience {
    /** `dot` is that of the map's row. */
    picked(placement: Placement | undefined, role: Role, dot: number | undefined): void;
    made(outcome: Outcome): void;
}

function dotOf({ extras: { key, file = '', line = 0 } }: Placement, rows: Rows): number | undefined {
    // The key has the name that the model had before the port.
    return rows.dotAt(file, line, key.slice(0, key.lastIndexOf('@')));
}

function noteOn({ placements, hasTextures, hasShrunk }: Scenery): string {
    if (placements.length === 0) return 'The map places no model.';
    if (!hasTextures) return 'Models whose files were not added are boxes.';
    return hasShrunk ? 'The textures are shown smaller than they are.' : '';
}

function unlessTooLarge(error: unknown): undefined {
    if (!(error instanceof TooLarge)) throw error;
}

export class View {
    private readonly pane = find(HTMLElement, '#view');
    private readonly flight: Flight;
    private subject: Subject | undefined;
    private cancel = new AbortController();
    private glb: Download | undefined;
    private dots = new Map<Placement, number | undefined>();
    /** Where the camera is to go, once there is something to see. */
    private awaited: (() => void) | undefined;

    private constructor(
        private readonly stage: Stage,
        private readonly engine: Engine,
        private readonly audience: Audience,
    ) {
        this.flight = new Flight(stage, this);
        stage.canvas.addEventListener('webglcontextlost', () => {
            this.cancel.abort(new TooLarge('the graphics card gave up on it'));
            this.fail(this.cancel.signal.reason);
        });
        find(HTMLElement, '#view-cancel').onclick = () => {
            this.cancel.abort(new Cancelled());
        };
        find(HTMLElement, '#view-retry').onclick = () => {
            this.restart();
        };
        find(HTMLElement, '#view-save').onclick = () => {
            if (this.glb) save(this.glb.content, this.glb.name);
        };
    }

    /** Undefined if the browser has no WebGL. */
    static create(engine: Engine, audience: Audience): View | undefined {
        const canvas = find(HTMLCanvasElement, '#view canvas');
        const context = canvas.getContext('webgl2', { antialias: true, alpha: false, preserveDrawingBuffer: true });
        return context ? new View(new Stage(canvas, context), engine, audience) : undefined;
    }

    show(subject: Subject): void {
        const { subject: last } = this;
        if (last && keyOf(last.order) === keyOf(subject.order) && last.backdrop?.rows === subject.backdrop?.rows)
            return;
        this.subject = subject;
        this.restart(last ? SETTLE_MILLISECONDS : 0);
    }

    /** Stops the work on a view that nobody sees. */
    rest(): void {
        if (this.pane.dataset.state !== 'working') return;
        this.cancel.abort(new Cancelled());
        this.subject = undefined;
    }

    /** For when the map has gone, or cannot be read. */
    clear(reason: string): void {
        this.cancel.abort();
        this.cancel = new AbortController();
        this.subject = undefined;
        this.empty();
        this.say('idle', reason);
    }

    fit(): void {
        this.flight.goTo(this.stage.sceneries.get('map')?.bounds ?? new Box3(), 1.2);
    }

    click([x, y]: Point): void {
        const { placement, role = 'map' } = this.stage.pick(x, y) ?? {};
        this.stage.outline(placement ? [placement] : []);
        this.audience.picked(placement, role, placement && this.dots.get(placement));
    }

    placementsAt(spots: readonly Spot[]): Placement[] {
        const wanted = new Set(spots.flatMap(({ dot }) => dot ?? []));
        return [...this.dots].flatMap(([placement, dot = -1]) => (wanted.has(dot) ? placement : []));
    }

    outline(spots: readonly Spot[]): void {
        this.stage.outline(this.placementsAt(spots));
    }

    /** `place` tells where a spot of the map comes to stand, for a row that has no model here, such as a LOD. */
    goTo(spots: readonly Spot[], place: (spot: Spot) => Spot): void {
        const go = () => {
            const placements = this.placementsAt(spots);
            const points = () => new Box3().setFromPoints(spots.map((spot) => toView(place(spot))));
            this.stage.outline(placements);
            this.flight.goTo(placements.length > 0 ? boundsOf(placements) : points(), 0.6);
        };
        this.awaited = this.pane.dataset.state === 'working' ? go : undefined;
        go();
    }

    showProgress(progress: Progress | undefined): void {
        if (progress && this.pane.dataset.state === 'working')
            this.say('working', baseName(progress.file), progress.total ? progress.done / progress.total : undefined);
    }

    private say(state: 'idle' | 'working' | 'shown' | 'failed', text: string, share?: number): void {
        const bar = find(HTMLProgressElement, '#view progress');
        this.pane.dataset.state = state;
        find(HTMLElement, '#view-status p').replaceChildren(...(text ? [make('span', {}, ...prose(text))] : []));
        if (share === undefined) bar.removeAttribute('value');
        else bar.value = share;
    }

    private empty(): void {
        for (const role of ['map', 'backdrop'] as const) this.stage.put(role, undefined);
        this.stage.setBlocks([]);
        this.stage.outline([]);
        this.dots.clear();
    }

    private fail(error: unknown): void {
        const { message } = error as Error;
        this.empty();
        if (error instanceof TooLarge)
            this.say('failed', `This map is too large to show in 3D: ${message}. Show a part of it, with --area.`);
        else
            this.say(
                'failed',
                error instanceof Cancelled ? 'The 3D view was cancelled.' : `No 3D view. ${sentence(message)}`,
            );
    }

    private restart(delay = 0): void {
        const { subject } = this;
        const cancel = new AbortController();

        this.cancel.abort();
        this.cancel = cancel;
        this.say('working', 'Making the 3D view…');
        setTimeout(() => {
            if (subject)
                this.build(subject, cancel.signal).catch((error: unknown) => {
                    if (this.cancel === cancel) this.fail(cancel.signal.aborted ? cancel.signal.reason : error);
                });
        }, delay);
    }

    private async open(glb: Blob, signal: AbortSignal): Promise<Scenery> {
        const scenery = await Scenery.open(glb, this.stage.painter.upload);
        signal.throwIfAborted();
        return scenery;
    }

    private async load(scenery: Scenery, text: string, signal: AbortSignal): Promise<void> {
        let drawn = 0;
        try {
            await scenery.load(signal, (share) => {
                if (!signal.aborted) this.say('working', text, share);
                // Only when the share has doubled, or a slow graphics card would do nothing but draw.
                if (share < 2 * drawn) return;
                drawn = share;
                this.stage.redraw();
            });
        } catch (error) {
            // Again, since textures may have come after it was taken off the stage.
            scenery.dispose();
            throw error;
        }
        this.stage.redraw();
    }

    private async build({ order, rows, area, sea, backdrop }: Subject, signal: AbortSignal): Promise<void> {
        const count = rows.placements(area).length;
        const isThinned = order.job.options.some(([name]) => name === 'only' || name === 'drop');
        if (count > MOST_PLACEMENTS && !isThinned) throw new TooLarge(counted(count, 'placement'));

        const outcome = await this.engine.run(order, signal);
        if (!outcome.download) throw new Error(firstError(outcome));
        const scenery = await this.open(outcome.download.content, signal);
        const isElsewhere = !this.stage.sceneries.get('map')?.bounds.equals(scenery.bounds);

        this.empty();
        this.glb = outcome.download;
        this.dots = new Map(scenery.placements.map((placement) => [placement, dotOf(placement, rows)]));
        this.stage.put('map', scenery);
        this.stage.setSea(sea);
        if (isElsewhere) this.fit();
        this.audience.made(outcome);
        await this.load(scenery, 'Loading the models…', signal);
        if (backdrop) await this.surround(scenery.bounds, backdrop, signal);
        this.say('shown', noteOn(scenery));
        this.awaited?.();
        this.awaited = undefined;
    }

    /** The backdrop is blocks, but for the models near the map if it has files for them. */
    private async surround({ min, max }: Box3, backdrop: Backdrop, signal: AbortSignal): Promise<void> {
        const { rows } = backdrop;
        const near: Box = [min.x - NEAR_METRES, -max.z - NEAR_METRES, max.x + NEAR_METRES, -min.z + NEAR_METRES];
        const spots = rows.placements().map((dot) => rows.spot(dot));
        const far = spots.filter(({ x, y }) => !isInside(near, x, y));

        this.stage.setBlocks(spots);
        if (far.length < spots.length && spots.length - far.length <= MOST_NEAR_PLACEMENTS) {
            const { download } = await this.engine.run(backdrop.order(near), signal);
            const scenery = download && (await this.open(download.content, signal).catch(unlessTooLarge));
            if (scenery?.hasTextures) {
                this.stage.put('backdrop', scenery);
                await this.load(scenery, 'Loading the surroundings…', signal);
                this.stage.setBlocks(far);
            }
        }
    }
}
