// What the camera sees: the sky, the sea, the sceneries, and a frame around what is chosen.
import {
    BoxGeometry,
    CircleGeometry,
    Color,
    DirectionalLight,
    DoubleSide,
    EdgesGeometry,
    Fog,
    Group,
    HemisphereLight,
    InstancedMesh,
    LineBasicMaterial,
    LineSegments,
    Matrix4,
    Mesh,
    MeshBasicMaterial,
    MeshLambertMaterial,
    type Object3D,
    PerspectiveCamera,
    Raycaster,
    Scene,
    Vector2,
    Vector3,
} from 'three';
import type { Spot } from '../rows';
import { Painter, type Picture } from './painter';
import type { Placement, Scenery } from './scenery';

const SKY = new Color('#c3dbea');
const DEEP = { color: '#4686a0', depthWrite: false, side: DoubleSide };
const SEA = { ...DEEP, transparent: true, opacity: 0.82 };
const BLOCK = { color: '#9aa3b2' };
const FRAME = { color: '#ffd21f', depthTest: false, transparent: true, fog: false };
const BLOCK_SIZE = [18, 5, 18] as const;
const MOST_FRAMES = 300;
const FIELD_OF_VIEW = 50; // degrees
const LEAST_SIGHT = 6000; // metres

/** glTF has y up. */
export function toView({ x, y, z }: Omit<Spot, 'dot'>): Vector3 {
    return new Vector3(x, z, -y);
}

export type Role = 'map' | 'backdrop';

export class Stage implements Picture {
    readonly scene = new Scene();
    readonly painter: Painter;
    readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
    /** What the camera turns about. */
    readonly focus = new Vector3();
    readonly sceneries = new Map<Role, Scenery>();

    private readonly fog = new Fog(SKY);
    private readonly sea = new Mesh(new CircleGeometry(1, 32).rotateX(-Math.PI / 2), new MeshBasicMaterial(SEA));
    /** The sea lies over what is sunk, so it comes late. This is its colour from the first slice on. */
    private readonly deep = new Mesh(this.sea.geometry, new MeshBasicMaterial(DEEP));
    private readonly frames = new Group();
    private readonly frame = new LineSegments(new EdgesGeometry(new BoxGeometry()), new LineBasicMaterial(FRAME));
    private readonly block = new Mesh(new BoxGeometry(...BLOCK_SIZE), new MeshLambertMaterial(BLOCK));
    private blocks: InstancedMesh | undefined;

    constructor(
        readonly canvas: HTMLCanvasElement,
        context: WebGL2RenderingContext,
    ) {
        const [sun, daylight] = [new DirectionalLight('white', 1.6), new HemisphereLight('white', '#778', 1.7)];

        this.painter = new Painter(canvas, context, this, SKY);
        sun.position.set(1, 2, 0.6);
        for (const { layers } of [sun, daylight]) layers.enableAll();
        // Before all else that is solid or see-through, which mostly stands above it.
        this.deep.renderOrder = this.sea.renderOrder = -1;
        this.frame.renderOrder = 1;
        this.scene.fog = this.fog;
        this.scene.add(sun, daylight, this.sea.add(this.deep), this.frames);
    }

    put(role: Role, scenery: Scenery | undefined): void {
        this.sceneries.get(role)?.dispose();
        this.sceneries.delete(role);
        if (scenery) this.sceneries.set(role, scenery);
        if (scenery) this.scene.add(scenery.group);
        this.redraw();
    }

    setSea(height: number | undefined): void {
        this.sea.visible = height !== undefined;
        this.sea.position.y = height ?? 0;
        this.redraw();
    }

    /** A plain block at each spot, for placements whose models are not shown. */
    setBlocks(spots: readonly Spot[]): void {
        const blocks = new InstancedMesh(this.block.geometry, this.block.material, spots.length);
        const matrix = new Matrix4();

        spots.forEach((spot, at) => {
            blocks.setMatrixAt(at, matrix.setPosition(toView(spot)));
        });
        this.blocks?.removeFromParent().dispose();
        this.scene.add((this.blocks = Object.assign(blocks, { frustumCulled: false })));
        this.redraw();
    }

    outline(placements: readonly Placement[]): void {
        this.frames.clear();
        for (const { box, matrix } of placements.slice(0, MOST_FRAMES)) {
            const frame = this.frame.clone();
            box.getCenter(frame.position);
            box.getSize(frame.scale).addScalar(0.05);
            frame.applyMatrix4(matrix);
            this.frames.add(frame);
        }
        this.redraw();
    }

    /** The nearest placement at a point of the canvas, and where it is hit. */
    pick(x: number, y: number): { role: Role; placement: Placement; point: Vector3 } | undefined {
        const { clientWidth: width, clientHeight: height } = this.canvas;
        const caster = new Raycaster();

        this.camera.updateMatrixWorld();
        caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.camera);
        const hits = [...this.sceneries].flatMap(([role, scenery]) => {
            const [hit] = caster.intersectObjects(scenery.group.children.filter(({ visible }) => visible));
            const placement = hit && scenery.placementOf(hit.object, hit.instanceId);
            return placement ? { role, placement, point: hit.point, distance: hit.distance } : [];
        });
        return hits.sort((a, b) => a.distance - b.distance)[0];
    }

    readonly redraw = (): void => {
        this.painter.redraw();
    };

    /** The depth buffer is too coarse for a street and a whole state at once, so its range follows the camera. */
    private focusDepth(): void {
        const { camera, fog, sea } = this;
        const distance = camera.position.distanceTo(this.focus);

        camera.near = Math.max(0.3, distance / 50);
        camera.far = fog.far = Math.max(LEAST_SIGHT, 6 * distance);
        fog.near = Math.max(distance, fog.far / 8);
        camera.updateProjectionMatrix();
        sea.position.set(camera.position.x, sea.position.y, camera.position.z);
        sea.scale.setScalar(2 * camera.far);
    }

    /** What is solid comes first, and of that the nearest. */
    compose(aspect: number): Object3D[] {
        const { camera, blocks } = this;
        const parts = [...this.sceneries.values()].flatMap((scenery) => scenery.seenFrom(camera.position));
        const isClear = ({ material }: Mesh) => [material].flat().some(({ transparent }) => transparent);

        camera.aspect = aspect;
        this.focusDepth();
        return [
            this.deep,
            ...(blocks ? [blocks] : []),
            ...parts.filter((part) => !isClear(part)),
            this.sea,
            ...parts.filter(isClear).reverse(),
            ...this.frames.children,
        ];
    }
}
