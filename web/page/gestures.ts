// The pointer and the keyboard on the picture.
import type { Point } from '../shared/messages';
import { find } from './dom';
import { type Picture, transformed } from './picture';
import { boxBetween } from './placing';

const CLICK_PIXELS = 4;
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

function chosenTool(picture: Picture): string {
    return picture.content.placing ? find(HTMLInputElement, '[name=tool]:checked').value : 'pan';
}

function startDrag(picture: Picture, tool: string, start: Point): Drag {
    const { placing } = picture.content;
    const inMap = (at: Point) => transformed(picture.mapView().inverse(), at);

    if (placing && tool === 'cut') {
        const corner = inMap(start);
        placing.area = undefined;
        return (at) => {
            if (Math.hypot(at[0] - start[0], at[1] - start[1]) > CLICK_PIXELS)
                placing.area = boxBetween(corner, inMap(at));
        };
    }
    if (placing && tool === 'move') {
        const inWorld = (at: Point) => transformed(picture.view().inverse(), at);
        const [[x, y], [fromX, fromY]] = [placing.shift, inWorld(start)];
        return (at) => {
            const [toX, toY] = inWorld(at);
            placing.shift = [x + toX - fromX, y + toY - fromY];
        };
    }
    if (placing && tool === 'turn') {
        const [pivotX, pivotY] = transformed(picture.mapView(), placing.pivot);
        const bearing = ([x, y]: Point) => (Math.atan2(pivotY - y, x - pivotX) * 180) / Math.PI;
        const offset = placing.degrees - bearing(start);
        return (at, { shiftKey }) => {
            const step = shiftKey ? TURN_STEP : 1;
            placing.degrees = Math.round((offset + bearing(at)) / step) * step;
        };
    }
    let last = start;
    return (at) => {
        picture.pan(at[0] - last[0], at[1] - last[1]);
        last = at;
    };
}

function pressArrow(picture: Picture, [right, down]: Point): void {
    const { placing } = picture.content;
    const tool = chosenTool(picture);
    const metres = Math.max(1, KEY_PIXELS / 4 / picture.view().a);

    if (placing && tool === 'move')
        placing.shift = [placing.shift[0] + right * metres, placing.shift[1] - down * metres];
    else if (placing && tool === 'turn') placing.degrees -= (right + down) * TURN_STEP;
    else picture.pan(-right * KEY_PIXELS, -down * KEY_PIXELS);
}

function connectKeys(picture: Picture): void {
    const actions: Partial<Record<string, () => void>> = {
        '+': () => {
            picture.zoom(ZOOM_STEP);
        },
        '-': () => {
            picture.zoom(1 / ZOOM_STEP);
        },
        '0': () => {
            picture.fit();
        },
    };
    for (const button of document.querySelectorAll<HTMLButtonElement>('#zoom button'))
        button.onclick = actions[button.value] ?? null;
    picture.canvas.onkeydown = (event) => {
        const [arrow, action] = [ARROWS[event.key], actions[event.key === '=' ? '+' : event.key]];
        if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? action)) return;
        event.preventDefault();
        if (arrow) pressArrow(picture, arrow);
        action?.();
    };
}

export function connectGestures(picture: Picture): void {
    const { canvas } = picture;
    const readout = find(HTMLElement, '#readout');
    const fingers = new Map<number, Point>();
    let drag: Drag | undefined;

    canvas.onpointerdown = (event) => {
        const at: Point = [event.offsetX, event.offsetY];
        canvas.setPointerCapture(event.pointerId);
        fingers.set(event.pointerId, at);
        drag =
            fingers.size === 1 ? startDrag(picture, event.button === 0 ? chosenTool(picture) : 'pan', at) : undefined;
    };
    canvas.onpointermove = (event) => {
        const at: Point = [event.offsetX, event.offsetY];
        const before = fingers.get(event.pointerId);
        const other = [...fingers.values()].find((finger) => finger !== before);
        if (!before) {
            const [x, y] = transformed(picture.view().inverse(), at);
            readout.textContent = `${picture.nameAt(at) ?? ''} ${Math.round(x)}, ${Math.round(y)}`;
            return;
        }
        const spread = ([x, y]: Point, to: Point) => Math.max(1, Math.hypot(x - to[0], y - to[1]));
        if (other) picture.zoom(spread(at, other) / spread(before, other), other);
        drag?.(at, event);
        fingers.set(event.pointerId, at);
    };
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
        fingers.delete(pointerId);
        drag = undefined;
    };
    canvas.onpointerleave = () => (readout.textContent = '');
    canvas.oncontextmenu = () => false;
    canvas.addEventListener(
        'wheel',
        (event) => {
            const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            event.preventDefault();
            picture.zoom(Math.exp(-pixels / 400), [event.offsetX, event.offsetY]);
        },
        { passive: false },
    );
    connectKeys(picture);
}
