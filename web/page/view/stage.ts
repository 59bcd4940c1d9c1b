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
    PerspectiveCamera,
    Raycaster,
    Scene,
    type Texture,
    Vector2,
    Vector3,
    WebGLRenderer,
} from 'three';
import type { Spot } from '../rows';
import type { Placement, Scenery } from './scenery';

const SKY = new Color('#c3dbea');
const SEA = { color: '#2b7391', transparent: true, opacity: 0.82, depthWrite: false, side: DoubleSide };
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

export class Stage {
    readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
    /** What the camera turns about. */
    readonly focus = new Vector3();
    readonly sceneries = new Map<Role, Scenery>();

    private readonly renderer: WebGLRenderer;
    private readonly scene = new Scene();
    private readonly fog = new Fog(SKY);
    private readonly sea = new Mesh(new CircleGeometry(1, 32).rotateX(-Math.PI / 2), new MeshBasicMaterial(SEA));
    private readonly frames = new Group();
    private readonly frame = new LineSegments(new EdgesGeometry(new BoxGeometry()), new LineBasicMaterial(FRAME));
    private readonly block = new Mesh(new BoxGeometry(...BLOCK_SIZE), new MeshLambertMaterial(BLOCK));
    private blocks: InstancedMesh | undefined;
    private isScheduled = false;

    constructor(
        readonly canvas: HTMLCanvasElement,
        context: WebGL2RenderingContext,
    ) {
        const sun = new DirectionalLight('white', 1.6);

        this.renderer = new WebGLRenderer({ canvas, context });
        // Asking would make the page wait for each shader.
        this.renderer.debug.checkShaderErrors = false;
        sun.position.set(1, 2, 0.6);
        // Before all else that is see-through, which mostly stands above it.
        this.sea.renderOrder = -1;
        this.frame.renderOrder = 1;
        Object.assign(this.scene, { background: SKY, fog: this.fog });
        this.scene.add(sun, new HemisphereLight('white', '#778', 1.7), this.sea, this.frames);
        new ResizeObserver(this.redraw).observe(canvas);
    }

    readonly upload = (texture: Texture): void => {
        this.renderer.initTexture(texture);
    };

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
        if (this.isScheduled) return;
        this.isScheduled = true;
        requestAnimationFrame(() => {
            this.isScheduled = false;
            this.draw();
        });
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

    private draw(): void {
        const { canvas, renderer, camera } = this;
        const { clientWidth: width, clientHeight: height } = canvas;
        const ratio = Math.min(2, devicePixelRatio);

        if (!width || !height) return;
        if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio))
            renderer.setDrawingBufferSize(width, height, ratio);
        camera.aspect = width / height;
        this.focusDepth();
        for (const scenery of this.sceneries.values()) scenery.thinOut(camera.position);
        renderer.render(this.scene, camera);
        // For whoever times the page.
        if (this.sceneries.get('map')?.group.children.length) canvas.dispatchEvent(new Event('frame'));
    }
}
