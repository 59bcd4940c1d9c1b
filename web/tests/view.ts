// The 3D view.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { type Case, check, openIn3d } from './case';
import type { Driver } from './driver';
import { edit, HARBOUR_IPL, writeCity } from './maps';

const CANVAS = '#view canvas';

interface Frame {
    readonly image: string;
    /** Shares of all pixels. */
    readonly sea: number;
    readonly brick: number;
    readonly outline: number;
}

function check3d(name: string, body: (test: Case, driver: Driver) => Promise<void>): void {
    check(name, body, openIn3d);
}

async function lastFrame(driver: Driver): Promise<Frame> {
    await driver.idle();
    return driver.page.locator(CANVAS).evaluate((canvas: HTMLCanvasElement) => {
        const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
        copy.getContext('2d')?.drawImage(canvas, 0, 0);
        const { data = [] } = copy.getContext('2d')?.getImageData(0, 0, copy.width, copy.height) ?? {};
        const share = (fits: (red: number, green: number, blue: number) => boolean) => {
            let count = 0;
            for (let at = 0; at < data.length; at += 4)
                if (fits(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0)) count += 4;
            return count / data.length;
        };
        return {
            image: copy.toDataURL(),
            sea: share((red, green, blue) => blue > red + 60 && green > red + 40),
            brick: share((red, green, blue) => red > 1.6 * green && red > 1.6 * blue && red > 60),
            outline: share((red, green, blue) => red > 200 && green > 170 && blue < 110),
        };
    });
}

async function showIn3d(driver: Driver): Promise<void> {
    await driver.choose('3D');
    await driver.viewed();
}

async function touch(driver: Driver, ...steps: (readonly (readonly [number, number])[])[]): Promise<void> {
    const { x, y } = (await driver.page.locator(CANVAS).boundingBox()) ?? assert.fail('there is no view');
    const session = await driver.page.context().newCDPSession(driver.page);
    for (const [at, fingers] of [...steps, []].entries()) {
        const type = at === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
        const touchPoints = fingers.map(([right, down], id) => ({ x: x + right, y: y + down, id }));
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
}

function showingTests(): void {
    check3d(
        'shows a port beside the plan, textured and over the sea, and saves it as the command does',
        async (test, driver) => {
            await driver.loadExample();
            await driver.run();
            await driver.viewed();
            assert.ok(await driver.page.isVisible('#plan canvas'));
            const { sea, brick } = await lastFrame(driver);
            assert.ok(sea > 0.3 && brick > 0.002, `${sea} ${brick}`);

            const [download] = await Promise.all([
                driver.page.waitForEvent('download'),
                driver.page.click('#view-save'),
            ]);
            assert.equal(test.shell('gtamap port harbour --to sa --target mainland -o same.glb').status, 0);
            assert.ok(fs.readFileSync(await download.path()).equals(fs.readFileSync(test.at('same.glb'))));

            // It follows the form, and under water the bricks are hardly seen.
            await driver.page.fill('#move', '0,0,-40');
            await driver.viewed();
            assert.ok((await lastFrame(driver)).brick < brick / 4);
        },
    );

    check3d("shows the target's own models around the port", async (test, driver) => {
        fs.writeFileSync(
            test.at('mainland/data/maps/mainland/mainland.ipl'),
            'inst\n900, warehouse, 0, 0, 0, 30, 0, 0, 0, 1, -1\nend\n',
        );
        fs.writeFileSync(
            test.at('mainland/data/maps/mainland/mainland.ide'),
            'objs\n900, warehouse, sheds, 200, 0\nend\n',
        );
        execFileSync('python3', [
            '-B',
            'examples/make_assets.py',
            test.at('mainland'),
            '--game',
            'sa',
            '--maps',
            test.at('mainland/data/maps'),
        ]);
        await driver.add('map', test.at('harbour'));
        await driver.add('target', test.at('mainland'));
        await driver.set('only', 'crate');
        await driver.page.fill('#area', '930,-1175,945,-1160');
        await driver.page.fill('#move', '-938,1168,26');
        await showIn3d(driver);
        await driver.page.locator(CANVAS).press('Enter');
        assert.match(await driver.text('#card'), /^warehouse[^]*It belongs to mainland/);
        assert.ok((await lastFrame(driver)).brick > 0.02);
    });

    check3d('draws every model of a map that takes several frames', async (test, driver) => {
        // Each is a model of its own, and only the farthest from the camera has bricks.
        const rows = (row: (at: number) => string) => Array.from({ length: 400 }, (_, at) => `${row(at)}\n`).join('');
        const far = '4003, warehouse, 0, 940, -1150, 8, 1, 1, 1, 0, 0, 0, 1\n';
        edit(test.at('harbour/data/maps/harbour/harbour.ide'), [
            'objs\n',
            `objs\n${rows((at) => `${5000 + at}, box${at}, harbour, 1, 100, 0`)}`,
        ]);
        fs.writeFileSync(
            test.at('harbour', HARBOUR_IPL),
            `inst\n${far}${rows((at) => `${5000 + at}, box${at}, 0, ${920 + 3 * (at % 20)}, ${-1200 - at / 10}, 7, 1, 1, 1, 0, 0, 0, 1`)}end\n`,
        );
        await driver.choose('Convert');
        await driver.add('map', test.at('harbour'));
        await showIn3d(driver);
        const { sea, brick } = await lastFrame(driver);
        assert.ok(sea > 0.3 && brick > 0.001, `${sea} ${brick}`);
    });

    check3d('says that a map is too large, and shows a part of it', async (test, driver) => {
        await driver.choose('Convert');
        await driver.add('map', writeCity(test.at('city'), 100_500));
        await showIn3d(driver);
        assert.match(await driver.text('#view-status'), /too large to show in 3D: 100,500 placements.*Keep box/);
        await driver.page.fill('#area', '0,0,100,100');
        await driver.viewed();
        assert.match(await driver.text('#view-status'), /are boxes/);
    });

    check('keeps the plan without WebGL', async (_, driver) => {
        await driver.loadExample();
        await driver.page.getByRole('radio', { name: '3D' }).click();
        await driver.idle();
        assert.match(await driver.text('#no-webgl'), /no WebGL/);
        assert.ok((await driver.patches('map')).length > 40);
    });
}

function steeringTests(): void {
    check3d('orbits, zooms and flies by mouse, touch and keyboard', async (_, driver) => {
        const { page } = driver;
        const drag = async (button: 'left' | 'right') => {
            await page.mouse.move(500, 300);
            await page.mouse.down({ button });
            await page.mouse.move(530, 310);
            await page.mouse.up({ button });
        };
        const moves: Record<string, () => Promise<void>> = {
            'a drag': () => drag('left'),
            'a right drag': () => drag('right'),
            'the wheel': () => page.mouse.wheel(0, -200),
            'a finger': () => touch(driver, [[200, 300]], [[240, 300]]),
            'a pinch': () =>
                touch(
                    driver,
                    [
                        [180, 300],
                        [240, 300],
                    ],
                    [
                        [160, 300],
                        [260, 300],
                    ],
                ),
            ...Object.fromEntries(
                ['ArrowLeft', 'ArrowUp', 'w', 'd', 'e', '-', 'Digit0'].map((key) => [
                    key,
                    () => page.locator(CANVAS).press(key),
                ]),
            ),
        };
        await driver.loadExample();
        await showIn3d(driver);
        let before = await lastFrame(driver);
        for (const [name, move] of Object.entries(moves)) {
            await move();
            await driver.idle();
            const after = await lastFrame(driver);
            assert.ok(after.image !== before.image, name);
            before = after;
        }
        assert.ok(!(await page.isVisible('#card')), 'a drag is no click');
    });

    check3d('goes from a finding to its model, and from a model to its findings', async (test, driver) => {
        edit(test.at('harbour', HARBOUR_IPL), ['4004, lighthouse, ', '4004, tower, ']);
        await driver.choose('Check');
        await driver.add('map', test.at('harbour'));
        await driver.run();
        await showIn3d(driver);
        assert.equal((await lastFrame(driver)).outline, 0);
        await driver.page.getByRole('searchbox').fill('name-mismatch');
        const where = await driver.text('.group .where span');
        await driver.page.click('.group li p');
        assert.ok((await lastFrame(driver)).outline > 0);
        await driver.page.click('#card [aria-label=Close]');
        assert.equal((await lastFrame(driver)).outline, 0);

        await driver.page.click(CANVAS);
        assert.match(await driver.text('#card'), RegExp(`^lighthouse[^]*id 4004, ${where}\\s+warning .*tower`));
    });
}

export function viewTests(): void {
    showingTests();
    steeringTests();
}
