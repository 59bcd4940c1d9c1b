// A glb of the library's as three.js objects. Each model is loaded once and drawn as instances, a few at a time.
import {
    Box3,
    ClampToEdgeWrapping,
    Group,
    InstancedBufferAttribute,
    InstancedMesh,
    type Material,
    Matrix4,
    Mesh,
    MirroredRepeatWrapping,
    type Object3D,
    Quaternion,
    RepeatWrapping,
    Sphere,
    SRGBColorSpace,
    Texture,
    Vector3,
    type Wrapping,
} from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';

const MOST_BYTES = 800e6;
const MOST_TRIANGLES = 50e6;
const MOST_TEXELS = 64e6; // 340 MB with their smaller levels
const LARGEST_TEXTURE = 2048;
const MODELS_AT_ONCE = 16;
const SLICE_MILLISECONDS = 12;
/** A model is left out beyond so many times its radius, where it would fill a few pixels. */
const SIGHT = 500;

const JSON_START = 20;
const CHUNK_HEADER_BYTES = 8;
const PNG_WIDTH_AT = 16;
const WRAPPINGS: Partial<Record<number, Wrapping>> = { 33071: ClampToEdgeWrapping, 33648: MirroredRepeatWrapping };

export class TooLarge extends Error {}

export interface Extras {
    readonly key: string;
    readonly id?: number;
    readonly model: string;
    readonly file?: string;
    readonly line?: number;
}

/** The parts of the document that are read here, and not by GLTFLoader. */
interface Gltf {
    nodes?: { mesh?: number; translation?: number[]; rotation?: number[]; extras: Extras }[];
    meshes?: { primitives: { attributes: { POSITION: number }; indices: number }[] }[];
    accessors?: { count: number; min?: number[]; max?: number[] }[];
    bufferViews?: { byteOffset: number; byteLength: number }[];
    textures?: { source: number; sampler: number }[];
    samplers?: { wrapS: number; wrapT: number }[];
    images?: { bufferView: number }[];
}

export interface Placement {
    readonly extras: Extras;
    readonly matrix: Matrix4;
    /** Its model's, before the matrix. */
    readonly box: Box3;
}

interface Model {
    readonly index: number;
    readonly box: Box3;
    readonly triangles: number;
    readonly placements: Placement[];
    /** Around all its placements. */
    readonly reach: Sphere;
    readonly parts: InstancedMesh[];
}

export function boundsOf(placements: readonly Placement[]): Box3 {
    const [all, one] = [new Box3(), new Box3()];
    for (const { box, matrix } of placements) all.union(one.copy(box).applyMatrix4(matrix));
    return all;
}

function pause(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve));
}

function modelsOf({ meshes = [], accessors = [], nodes = [] }: Gltf): Model[] {
    const models = meshes.map(({ primitives }, index): Model => {
        const corners = primitives.flatMap(({ attributes }) => {
            const { min = [], max = [] } = accessors[attributes.POSITION] ?? {};
            return [new Vector3().fromArray(min), new Vector3().fromArray(max)];
        });
        const triangles = primitives.reduce((sum, { indices }) => sum + (accessors[indices]?.count ?? 0) / 3, 0);
        return {
            index,
            box: new Box3().setFromPoints(corners),
            triangles,
            placements: [],
            reach: new Sphere(),
            parts: [],
        };
    });
    const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3(1, 1, 1)];
    for (const { mesh = -1, translation = [0, 0, 0], rotation = [0, 0, 0, 1], extras } of nodes) {
        const matrix = new Matrix4().compose(position.fromArray(translation), turn.fromArray(rotation), scale);
        models[mesh]?.placements.push({ extras, matrix, box: models[mesh].box });
    }
    return models;
}

/** Hands GLTFLoader the bytes, which it would copy, and the textures, which it would fetch at their full size. */
class Supplier implements GLTFLoaderPlugin {
    readonly name = 'gtamap';
    readonly textures: Texture[] = [];
    /** Of a texture, so that all of them fit the graphics card. */
    readonly longestSide: number;
    readonly hasShrunk: boolean;

    constructor(
        private readonly gltf: Gltf,
        private readonly binary: Uint8Array<ArrayBuffer>,
        private readonly upload: (texture: Texture) => Promise<void>,
    ) {
        const count = gltf.images?.length ?? 0;
        const texels = (side: number) =>
            Array.from({ length: count }, (_, image) => this.sizeOf(image, side)).reduce(
                (sum, [width, height]) => sum + width * height,
                0,
            );
        let side = LARGEST_TEXTURE;
        while (side > 1 && texels(side) > MOST_TEXELS) side /= 2;
        this.longestSide = side;
        this.hasShrunk = texels(side) < texels(Infinity);
    }

    private bytesOf(view: number | undefined): Uint8Array<ArrayBuffer> {
        const { byteOffset = 0, byteLength = 0 } = this.gltf.bufferViews?.[view ?? -1] ?? {};
        return this.binary.subarray(byteOffset, byteOffset + byteLength);
    }

    private sizeOf(image: number, side: number): [number, number] {
        const { buffer, byteOffset } = this.bytesOf(this.gltf.images?.[image]?.bufferView);
        const header = new DataView(buffer, byteOffset + PNG_WIDTH_AT);
        return [Math.min(side, header.getUint32(0)), Math.min(side, header.getUint32(4))];
    }

    loadBufferView(index: number): Promise<ArrayBuffer> {
        return Promise.resolve(this.bytesOf(index).slice().buffer);
    }

    async loadTexture(index: number): Promise<Texture> {
        const { source = 0, sampler = 0 } = this.gltf.textures?.[index] ?? {};
        const { wrapS = 0, wrapT = 0 } = this.gltf.samplers?.[sampler] ?? {};
        const [resizeWidth, resizeHeight] = this.sizeOf(source, this.longestSide);
        const png = new Blob([this.bytesOf(this.gltf.images?.[source]?.bufferView)], { type: 'image/png' });
        const image = await createImageBitmap(png, {
            resizeWidth,
            resizeHeight,
            resizeQuality: 'medium',
            premultiplyAlpha: 'none',
        });
        const texture = new Texture(
            image,
            undefined,
            WRAPPINGS[wrapS] ?? RepeatWrapping,
            WRAPPINGS[wrapT] ?? RepeatWrapping,
        );

        Object.assign(texture, { colorSpace: SRGBColorSpace, flipY: false, anisotropy: 4, needsUpdate: true });
        this.textures.push(texture);
        await this.upload(texture);
        image.close();
        return texture;
    }
}

export class Scenery {
    readonly group = new Group();
    readonly placements: Placement[];
    readonly bounds: Box3;
    readonly hasTextures: boolean;
    readonly hasShrunk: boolean;
    private readonly models: Model[];
    private readonly modelOfPart = new Map<Object3D, Model>();
    private readonly textures: Texture[];
    /** It holds the whole file, so it is let go once all is loaded. */
    private parser: GLTFParser | undefined;

    private constructor(gltf: Gltf, supplier: Supplier, parser: GLTFParser) {
        this.models = modelsOf(gltf);
        this.placements = this.models.flatMap(({ placements }) => placements);
        this.bounds = boundsOf(this.placements);
        this.hasTextures = gltf.images !== undefined;
        this.hasShrunk = supplier.hasShrunk;
        this.textures = supplier.textures;
        this.parser = parser;
        const triangles = this.models.reduce((sum, model) => sum + model.triangles * model.placements.length, 0);
        if (triangles > MOST_TRIANGLES) throw new TooLarge(`${Math.round(triangles / 1e6)} million triangles`);
    }

    /** Reads where everything stands. The group stays empty until `load`. */
    static async open(glb: Blob, upload: (texture: Texture) => Promise<void>): Promise<Scenery> {
        if (glb.size > MOST_BYTES) throw new TooLarge(`${Math.round(glb.size / 1e6)} MB of models and textures`);
        const header = new DataView(await glb.slice(0, JSON_START).arrayBuffer());
        const jsonEnd = JSON_START + header.getUint32(JSON_START - CHUNK_HEADER_BYTES, true);
        const gltf = JSON.parse(await glb.slice(JSON_START, jsonEnd).text()) as Gltf;
        const binary = new Uint8Array(await glb.slice(jsonEnd + CHUNK_HEADER_BYTES).arrayBuffer());
        const supplier = new Supplier(gltf, binary, upload);
        // It takes a parsed document too. Without scenes, it loads only what it is then asked for.
        const document = { ...gltf, scenes: [], nodes: [] } as unknown as string;
        const { parser } = await new GLTFLoader().register(() => supplier).parseAsync(document, '');
        await pause();
        return new Scenery(gltf, supplier, parser);
    }

    /** `onProgress` hears the share that is done, whenever the page gets its turn. */
    async load(signal: AbortSignal, onProgress: (share: number) => void): Promise<void> {
        for (let first = 0, paused = 0; first < this.models.length; first += MODELS_AT_ONCE) {
            await Promise.all(this.models.slice(first, first + MODELS_AT_ONCE).map((model) => this.add(model)));
            if (performance.now() - paused >= SLICE_MILLISECONDS) {
                onProgress(Math.min(1, (first + MODELS_AT_ONCE) / this.models.length));
                await pause();
                paused = performance.now();
            }
            signal.throwIfAborted();
        }
        this.parser = undefined;
    }

    private async add(model: Model): Promise<void> {
        const { index, placements } = model;
        const matrices = new InstancedBufferAttribute(new Float32Array(16 * placements.length), 16);

        placements.forEach(({ matrix }, at) => matrix.toArray(matrices.array, 16 * at));
        boundsOf(placements).getBoundingSphere(model.reach);
        ((await this.parser?.getDependency('mesh', index)) as Object3D).traverse((loaded) => {
            if (!(loaded instanceof Mesh)) return;
            const { geometry, material } = loaded as Mesh;
            const part = new InstancedMesh(geometry, material, 0);
            Object.assign(part, {
                instanceMatrix: matrices,
                count: placements.length,
                boundingSphere: model.reach,
                matrixAutoUpdate: false,
            });
            model.parts.push(part);
            this.modelOfPart.set(part, model);
            this.group.add(part);
        });
    }

    placementOf(part: Object3D, instance = 0): Placement | undefined {
        return this.modelOfPart.get(part)?.placements[instance];
    }

    /** Hides the models that are too far from the eye to matter, and gives the parts of the others, nearest first. */
    seenFrom(eye: Vector3): InstancedMesh[] {
        const models = this.models.map((model) => ({ ...model, distance: model.reach.distanceToPoint(eye) }));

        for (const { box, distance, parts } of models)
            for (const part of parts) part.visible = distance < (SIGHT * box.min.distanceTo(box.max)) / 2;
        return models
            .sort((a, b) => a.distance - b.distance)
            .flatMap(({ parts }) => parts.filter(({ visible }) => visible));
    }

    dispose(): void {
        this.group.removeFromParent();
        for (const texture of this.textures) texture.dispose();
        for (const part of this.models.flatMap(({ parts }) => parts)) {
            part.geometry.dispose();
            (part.material as Material).dispose();
            part.dispose();
        }
    }
}
