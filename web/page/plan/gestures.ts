// The pointer and the keyboard on the plan.
import type { Point } from '../../shared/messages';
import { find, isClick } from '../dom';
import { boxBetween } from '../form/placing';
import { type Plan, transformed } from './plan';

const KEY_PIXELS = 40;
const ZOOM_STEP = 1.5;
const TURN_STEP = 15; // degrees, by key or with Shift
const ARROWS: Partial<Record<string, Point>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
};

type Drag = (at: Point, event: PointerEvent) => void;

function chosenTool(plan: Plan): string {
    return plan.content.placing ? find(HTMLInputElement, '[name=tool]:checked').value : 'pan';
}

function startDrag(plan: Plan, tool: string, start: Point): Drag {
    const { placing } = plan.content;
    const inMap = (at: Point) => transformed(plan.mapView().inverse(), at);

    if (placing && tool === 'cut') {
        const corner = inMap(start);
        placing.area = undefined;
        return (at) => {
            if (!isClick(start, at)) placing.area = boxBetween(corner, inMap(at));
        };
    }
    if (placing && tool === 'move') {
        const inWorld = (at: Point) => transformed(plan.view().inverse(), at);
        const [[x, y, z], [fromX, fromY]] = [placing.shift, inWorld(start)];
        return (at) => {
            const [toX, toY] = inWorld(at);
            placing.shift = [x + toX - fromX, y + toY - fromY, z];
        };
    }
    if (placing && tool === 'turn') {
        const [pivotX, pivotY] = transformed(plan.mapView(), placing.pivot);
        const bearing = ([x, y]: Point) => (Math.atan2(pivotY - y, x - pivotX) * 180) / Math.PI;
        const offset = placing.degrees - bearing(start);
        return (at, { shiftKey }) => {
            const step = shiftKey ? TURN_STEP : 1;
            placing.degrees = Math.round((offset + bearing(at)) / step) * step;
        };
    }
    let last = start;
    return (at) => {
        plan.pan(at[0] - last[0], at[1] - last[1]);
        last = at;
    };
}

function pressArrow(plan: Plan, [right, down]: Point): void {
    const { placing } = plan.content;
    const tool = chosenTool(plan);
    const metres = Math.max(1, KEY_PIXELS / 4 / plan.view().a);

    if (placing && tool === 'move')
        placing.shift = [placing.shift[0] + right * metres, placing.shift[1] - down * metres, placing.shift[2]];
    else if (placing && tool === 'turn') placing.degrees -= (right + down) * TURN_STEP;
    else plan.pan(-right * KEY_PIXELS, -down * KEY_PIXELS);
}

function connectKeys(plan: Plan): void {
    const actions: Partial<Record<string, () => void>> = {
        '+': () => {
            plan.zoom(ZOOM_STEP);
        },
        '-': () => {
            plan.zoom(1 / ZOOM_STEP);
        },
        '0': () => {
            plan.fit();
        },
    };
    for (const button of document.querySelectorAll<HTMLButtonElement>('#plan .zoom button'))
        button.onclick = actions[button.value] ?? null;
    plan.canvas.onkeydown = (event) => {
        const [arrow, action] = [ARROWS[event.key], actions[event.key === '=' ? '+' : event.key]];
        if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? action)) return;
        event.preventDefault();
        if (arrow) pressArrow(plan, arrow);
        action?.();
    };
}

export function connectGestures(plan: Plan, onClick: (at: Point) => void): void {
    const { canvas } = plan;
    const readout = find(HTMLElement, '#readout');
    const fingers = new Map<number, Point>();
    let drag: Drag | undefined;
    let pressed: Point = [0, 0];

    canvas.onpointerdown = (event) => {
        const at: Point = [event.offsetX, event.offsetY];
        pressed = at;
        canvas.setPointerCapture(event.pointerId);
        fingers.set(event.pointerId, at);
        drag = fingers.size === 1 ? startDrag(plan, event.button === 0 ? chosenTool(plan) : 'pan', at) : undefined;
    };
    canvas.onpointermove = (event) => {
        const at: Point = [event.offsetX, event.offsetY];
        const before = fingers.get(event.pointerId);
        const other = [...fingers.values()].find((finger) => finger !== before);
        if (!before) {
            const [x, y] = transformed(plan.view().inverse(), at);
            const hit = plan.hitAt(at);
            readout.textContent = `${hit?.rows.name(hit.dot) ?? ''} ${Math.round(x)}, ${Math.round(y)}`;
            return;
        }
        const spread = ([x, y]: Point, to: Point) => Math.max(1, Math.hypot(x - to[0], y - to[1]));
        if (other) plan.zoom(spread(at, other) / spread(before, other), other);
        drag?.(at, event);
        fingers.set(event.pointerId, at);
    };
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
        fingers.delete(pointerId);
        drag = undefined;
    };
    canvas.onclick = ({ offsetX, offsetY }) => {
        if (chosenTool(plan) === 'pan' && isClick(pressed, [offsetX, offsetY])) onClick([offsetX, offsetY]);
    };
    canvas.onpointerleave = () => (readout.textContent = '');
    canvas.oncontextmenu = () => false;
    canvas.addEventListener(
        'wheel',
        (event) => {
            const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            event.preventDefault();
            plan.zoom(Math.exp(-pixels / 400), [event.offsetX, event.offsetY]);
        },
        { passive: false },
    );
    connectKeys(plan);
}
