// The pointer, the fingers and the keyboard on the 3D view.
import { type Box3, MathUtils, Sphere, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Point } from '../../shared/messages';
import { isClick } from '../dom';
import type { Stage } from './stage';

const FIRST_LOOK = new Vector3(0.4, 0.44, 1).normalize();
const NEAREST = 2,
    FARTHEST = 3e6; // metres from the focus
const LEAST_RADIUS = 12; // of what is gone to
const ZOOM_STEP = 1.5;
const TURN_RATE = 1.3; // radians a second
const LEAST_SPEED = 25; // metres a second; from afar it is the distance to the focus
const HURRY = 4;
const SHORTEST_STEP = 1 / 60,
    LONGEST_STEP = 0.1; // seconds
const UP = new Vector3(0, 1, 0);

/** By the key's place, so that other layouts have them under the same fingers. */
const HELD_KEYS: Partial<Record<string, { fly?: Vector3; turn?: Point }>> = {
    KeyW: { fly: new Vector3(0, 0, -1) },
    KeyS: { fly: new Vector3(0, 0, 1) },
    KeyA: { fly: new Vector3(-1, 0, 0) },
    KeyD: { fly: new Vector3(1, 0, 0) },
    KeyE: { fly: UP },
    KeyQ: { fly: new Vector3(0, -1, 0) },
    ArrowLeft: { turn: [-1, 0] },
    ArrowRight: { turn: [1, 0] },
    ArrowUp: { turn: [0, -1] },
    ArrowDown: { turn: [0, 1] },
};

export interface Pilot {
    fit(): void;
    click(at: Point): void;
}

export class Flight {
    private readonly orbit: OrbitControls;
    private readonly held = new Set<string>();
    private isHurried = false;
    private isFlying = false;

    constructor(
        private readonly stage: Stage,
        private readonly pilot: Pilot,
    ) {
        stage.camera.position.copy(FIRST_LOOK).multiplyScalar(100);
        this.orbit = Object.assign(new OrbitControls(stage.camera, stage.canvas), {
            target: stage.focus,
            screenSpacePanning: false,
            zoomToCursor: true,
            zoomSpeed: 2,
            minDistance: NEAREST,
            maxDistance: FARTHEST,
        });
        this.orbit.addEventListener('change', stage.redraw);
        this.orbit.update();
        this.connectPointer();
        this.connectKeys();
    }

    /** Comes so near that the box fills this share of the view. From below, it rises first. */
    goTo(box: Box3, share: number): void {
        const { camera, focus, canvas } = this.stage;
        const { center, radius } = box.getBoundingSphere(new Sphere());
        const away = camera.position.clone().sub(focus).normalize();
        const narrowness = Math.min(1, canvas.clientWidth / canvas.clientHeight || 1);
        const distance =
            Math.max(radius, LEAST_RADIUS) / share / Math.tan(MathUtils.degToRad(camera.fov / 2)) / narrowness;

        if (box.isEmpty()) return;
        focus.copy(center);
        camera.position.copy(center).addScaledVector(away.y > 0.2 ? away : FIRST_LOOK, distance);
        this.orbit.update();
    }

    private zoom(factor: number): void {
        const { camera, focus } = this.stage;
        camera.position.lerp(focus, 1 - 1 / factor);
        this.orbit.update();
    }

    private connectPointer(): void {
        const { canvas, camera, focus } = this.stage;
        let pressed: Point = [0, 0];

        canvas.onpointerdown = ({ offsetX, offsetY }) => (pressed = [offsetX, offsetY]);
        canvas.onclick = ({ offsetX, offsetY }) => {
            if (isClick(pressed, [offsetX, offsetY])) this.pilot.click([offsetX, offsetY]);
        };
        canvas.ondblclick = ({ offsetX, offsetY }) => {
            const { point } = this.stage.pick(offsetX, offsetY) ?? {};
            if (!point) return;
            focus.copy(point);
            camera.position.lerp(point, 2 / 3);
            this.orbit.update();
        };
    }

    private connectKeys(): void {
        const { canvas } = this.stage;
        const actions: Partial<Record<string, () => void>> = {
            '+': () => {
                this.zoom(ZOOM_STEP);
            },
            '-': () => {
                this.zoom(1 / ZOOM_STEP);
            },
            '0': () => {
                this.pilot.fit();
            },
            Enter: () => {
                this.pilot.click([canvas.clientWidth / 2, canvas.clientHeight / 2]);
            },
        };
        for (const button of document.querySelectorAll<HTMLButtonElement>('#view .zoom button'))
            button.onclick = actions[button.value] ?? null;
        canvas.onkeydown = (event) => {
            const action = actions[event.key === '=' ? '+' : event.key];
            this.isHurried = event.shiftKey;
            if (event.ctrlKey || event.metaKey || event.altKey || !(action ?? HELD_KEYS[event.code])) return;
            event.preventDefault();
            if (action) action();
            else this.held.add(event.code);
            if (!this.isFlying) void this.fly();
        };
        canvas.onkeyup = ({ code, shiftKey }) => {
            this.isHurried = shiftKey;
            this.held.delete(code);
        };
        canvas.onblur = () => {
            this.held.clear();
        };
    }

    private async fly(): Promise<void> {
        this.isFlying = true;
        for (let seconds = SHORTEST_STEP; this.held.size > 0; ) {
            const start = performance.now();
            this.step(seconds * (this.isHurried ? HURRY : 1));
            await new Promise(requestAnimationFrame);
            seconds = Math.min(LONGEST_STEP, (performance.now() - start) / 1000);
        }
        this.isFlying = false;
    }

    private step(seconds: number): void {
        const { camera, focus } = this.stage;
        const away = new Spherical().setFromVector3(camera.position.clone().sub(focus));

        for (const code of this.held) {
            const { fly, turn: [around, over] = [0, 0] } = HELD_KEYS[code] ?? {};
            if (fly)
                focus.addScaledVector(
                    fly.clone().applyAxisAngle(UP, away.theta),
                    seconds * Math.max(LEAST_SPEED, away.radius / 2),
                );
            away.theta += around * TURN_RATE * seconds;
            away.phi += over * TURN_RATE * seconds;
        }
        camera.position.setFromSpherical(away.makeSafe()).add(focus);
        this.orbit.update();
    }
}
