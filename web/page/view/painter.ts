// Draws a picture in slices, one a frame, so that no map and no graphics card holds up the page.
import { type Camera, type Color, type Object3D, type Scene, type Texture, WebGLRenderer } from 'three';

const SLICE_MILLISECONDS = 60;
const LEAST_SLICE = 100; // objects
/** Only what is in this layer is drawn. */
const SLICE_LAYER = 1;

export interface Picture {
    readonly scene: Scene;
    readonly camera: Camera;
    /** Gets ready for a canvas of this shape, and gives what is to be drawn, in order. */
    compose(aspect: number): Object3D[];
}

export class Painter {
    private readonly renderer: WebGLRenderer;
    private queue: Object3D[] = [];
    private isStale = false;
    private hasUploaded = false;
    private sliceSize = LEAST_SLICE;
    private fence: WebGLSync | null = null;

    /** The context must preserve its drawing buffer. */
    constructor(
        private readonly canvas: HTMLCanvasElement,
        private readonly context: WebGL2RenderingContext,
        private readonly picture: Picture,
        background: Color,
    ) {
        this.renderer = new WebGLRenderer({ canvas, context });
        this.renderer.setClearColor(background);
        // Asking would make the page wait for each shader.
        this.renderer.debug.checkShaderErrors = false;
        picture.camera.layers.set(SLICE_LAYER);
        new ResizeObserver(this.redraw).observe(canvas);
    }

    /** A call to a graphics card that is behind would wait for it. */
    private get isBehind(): boolean {
        const { context, fence } = this;
        return fence !== null && context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED;
    }

    readonly upload = async (texture: Texture): Promise<void> => {
        while (this.isBehind) await new Promise((resolve) => setTimeout(resolve, 10));
        this.renderer.initTexture(texture);
        this.hasUploaded = true;
    };

    readonly redraw = (): void => {
        this.isStale = true;
        if (this.canvas.ariaBusy !== 'true') void this.paint();
    };

    /** Waits for a frame in which the graphics card has done all that it was given. */
    private async catchUp(): Promise<void> {
        const { context } = this;

        context.deleteSync(this.fence);
        this.fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
        context.flush();
        this.hasUploaded = false;
        do await new Promise(requestAnimationFrame);
        while (this.isBehind);
    }

    private async paint(): Promise<void> {
        this.canvas.ariaBusy = 'true';
        await new Promise(requestAnimationFrame);
        while (this.isStale || this.queue.length > 0) {
            if (this.hasUploaded) await this.catchUp();

            const start = performance.now();
            const count = this.drawSlice();
            await this.catchUp();
            const fitting = Math.round((count * SLICE_MILLISECONDS) / (performance.now() - start));
            if (count === this.sliceSize) this.sliceSize = Math.max(LEAST_SLICE, Math.min(2 * count, fitting));
        }
        this.canvas.ariaBusy = 'false';
    }

    private begin(): Object3D[] {
        const { canvas } = this;
        const { clientWidth: width, clientHeight: height } = canvas;
        const ratio = Math.min(2, devicePixelRatio);

        if (!width || !height) return [];
        if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio))
            this.renderer.setDrawingBufferSize(width, height, ratio);
        return this.picture.compose(width / height);
    }

    private drawSlice(): number {
        const { renderer, picture } = this;

        if (this.isStale) this.queue = this.begin();
        renderer.autoClear = this.isStale;
        this.isStale = false;

        const slice = this.queue.splice(0, this.sliceSize);
        for (const { layers } of slice) layers.enable(SLICE_LAYER);
        renderer.render(picture.scene, picture.camera);
        for (const { layers } of slice) layers.disable(SLICE_LAYER);
        return slice.length;
    }
}
