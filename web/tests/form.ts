// Adding files, setting options, and the plan that follows them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { check } from './case';
import { edit, HARBOUR_IPL, writeCity, writeQuays } from './maps';

export function fileTests(): void {
    check("asks for the target again when a map replaces the example's", async (test, driver) => {
        await driver.loadExample();
        await driver.add('map', writeQuays(test.at('mine.ipl'), [[1, 2]]));
        assert.equal(await driver.text('#map .sources strong'), 'mine.ipl');
        assert.equal(await driver.page.locator('.sources li').count(), 1);
        assert.match(await driver.text('#obstacle'), /Add the target/);
        assert.ok(await driver.page.isDisabled('#run'));
    });

    check("says at the target's box what is wrong with a target", async (test, driver) => {
        const complaint = () => driver.text('#target .problem');
        await driver.loadExample();
        fs.mkdirSync(test.at('empty'));
        await driver.drop('#target', test.at('empty'));
        assert.match(await complaint(), /empty/);
        assert.ok(await driver.page.isDisabled('#run'));

        await driver.add('target', test.at('mainland/data/gta.dat'));
        assert.match(await complaint(), /whole game/);

        fs.cpSync(test.at('harbour'), test.at('vice'), { recursive: true });
        await driver.replace('target', test.at('vice'));
        assert.match(await complaint(), /Vice City, the map's own game/);
        await driver.page.selectOption('#port-game', 'sa');
        await driver.idle();
        assert.match(await complaint(), /is Vice City, but the result is for San Andreas/);
        await driver.run();
        assert.match(await driver.text('.verdict'), /not ported\s+The fault is in Target install/);

        await driver.replace('target', test.at('mainland'));
        assert.equal(await driver.page.locator('#target .problem').count(), 0);
    });

    check("reads a mod's zip and a game's, and names a RAR", async (test, driver) => {
        for (const name of ['harbour', 'mainland'])
            execFileSync('zip', ['-qr', `${name}.zip`, name], { cwd: test.folder });
        await driver.drop('#picture', test.at('harbour.zip'));
        await driver.page.waitForSelector('.survey :text("ipl.inst")');
        await driver.add('target', test.at('mainland.zip'));
        assert.match(fs.readFileSync(join(await test.runBoth(), HARBOUR_IPL), 'latin1'), /pier01/);

        fs.writeFileSync(test.at('mod.rar'), 'Rar!\x1a\x07\x00'.padEnd(64, '\0'), 'latin1');
        await driver.replace('map', test.at('mod.rar'));
        assert.match(await driver.text('#map .problem'), /RAR/);
    });

    check('adds a second folder to the first, and removes each', async (test, driver) => {
        const names = () => driver.page.locator('#map .sources strong').allInnerTexts();
        fs.mkdirSync(test.at('extra'));
        writeQuays(test.at('extra/more.ipl'), [[800, -1200]]);
        await driver.choose('Check');
        for (const name of ['harbour', 'extra']) {
            await driver.drop('#map', test.at(name));
            await driver.page.waitForSelector(`#map strong:text("${name}")`);
        }
        assert.deepEqual(await names(), ['extra', 'harbour']);
        assert.match(await driver.text('#command'), /^gtamap check extra harbour /);
        await driver.page.getByRole('button', { name: 'Remove harbour' }).click();
        await driver.idle();
        assert.deepEqual(await names(), ['extra']);
        assert.match(await driver.text('.survey'), /\b1 ipl\.inst/);
    });

    check('keeps the box and the move when a file is added again', async (test, driver) => {
        await driver.choose('Convert');
        await driver.add('map', test.at('harbour'));
        await driver.page.fill('#area', '875,-1270,1030,-1140');
        await driver.page.fill('#move', '5,0,0');
        edit(test.at('harbour', HARBOUR_IPL), ['quay01, 0, 890, -1200', 'quay01, 0, 880, -1203']);
        await driver.add('map', test.at('harbour'));
        assert.match(
            await driver.text('#command'),
            /^gtamap convert harbour --area 875,-1270,1030,-1140 --move 5,0,0 /,
        );
        assert.match(fs.readFileSync(join(await test.runBoth(), HARBOUR_IPL), 'latin1'), /quay01, 0, 885, -1203/);
    });

    check('blames a bad game beneath at its own box, and still shows the map', async (test, driver) => {
        fs.writeFileSync(test.at('notes.txt'), 'not a game\n');
        await driver.choose('Check');
        await driver.add('map', test.at('harbour'));
        await driver.add('with', test.at('notes.txt'));
        assert.match(await driver.text('#with .problem'), /not map data/);
        assert.match(await driver.text('#map p'), /^Vice City, \d+ rows/);
        await driver.run();
        assert.match(await driver.text('.verdict'), /could not be checked\s+The fault is in Game beneath it/);

        await driver.replace('with', test.at('mainland'));
        assert.match(await driver.text('#with .problem'), /San Andreas, but the map is of Vice City/);
        assert.match(await driver.text('#map p'), /^Vice City/);
    });
}

export function optionTests(): void {
    check('keeps the options in force in sight, and the overview follows them', async (test, driver) => {
        await driver.add('map', test.at('harbour'));
        await driver.set('limit', 'objs=30');
        await driver.set('drop', 'buoy');
        await driver.page.click('#more summary');
        assert.match(await driver.text('#in-force'), /Drop: buoy[^]*Limit: objs=30/);

        await driver.choose('Check');
        await driver.replace('map', writeCity(test.at('city'), 500));
        assert.doesNotMatch((await driver.text('#in-force')) + (await driver.text('#command')), /buoy/);
        assert.match(await driver.text('.store.over'), / of 30$/);
        await driver.page.getByRole('button', { name: 'Clear Limit' }).click();
        await driver.idle();
        assert.equal(await driver.page.locator('.store.over, #in-force li').count(), 0);

        await driver.set('limit', 'objs');
        assert.match(await driver.text('#obstacle'), /^Limit is 'objs'/);
        assert.match(await driver.text('#map p'), /^Vice City/);
    });

    check('has a control for every option of the command that needs no disk', async (test, driver) => {
        const named = await driver.page
            .locator('[data-option]')
            .evaluateAll((all) => all.map((control) => control.dataset.option));
        for (const verb of ['port', 'convert', 'check', 'diff']) {
            const options = [...test.shell(`gtamap ${verb} --help`).stdout.matchAll(/^ +--([a-z-]+)/gm)].map(
                ([, name]) => name,
            );
            assert.ok(options.includes('strict'));
            assert.deepEqual(
                options.filter(
                    (name) => !named.includes(name) && !/^(output|report|dry-run|help|version)$/.test(name ?? ''),
                ),
                [],
            );
        }
    });
}

export function planTests(): void {
    check('reads numbers with spaces alike in the plan and the job', async (test, driver) => {
        await driver.choose('Convert');
        await driver.add(
            'map',
            writeQuays(test.at('two.ipl'), [
                [10, 20],
                [90, 20],
            ]),
        );
        await driver.page.selectOption('#from', 'vc');
        await driver.idle();
        const whole = await driver.plan();
        const plans = new Set<string>();
        for (const [area, move] of [
            ['0,0,50,50', '5,7,0'],
            ['0, 0, 50, 50', '5, 7, 0'],
            [' 0 0  50 ,50', '5 7 0 '],
        ] as const) {
            await driver.page.fill('#area', area);
            await driver.page.fill('#move', move);
            await driver.idle();
            plans.add(await driver.plan());
            assert.match(await driver.text('#command'), / --area 0,0,50,50 --move 5,7,0 /);
        }
        assert.ok(plans.size === 1 && !plans.has(whole));
        assert.match(
            fs.readFileSync(join(await test.runBoth(), 'two.ipl'), 'latin1'),
            /^inst\n[^\n]*, 15, 27, [^\n]*\nend/,
        );

        // What the job will refuse, the plan does not follow.
        await driver.page.fill('#area', '');
        await driver.page.fill('#move', '5, 7');
        await driver.idle();
        assert.ok((await driver.plan()) === whole);
        assert.equal(await driver.page.getAttribute('#move', 'aria-invalid'), 'true');
    });

    check('keeps the plan when a run is cancelled, even one that is still being read', async (test, driver) => {
        await driver.choose('Check');
        // In one turn of the page's event loop, so that nothing can finish first.
        await driver.page.evaluate(() => {
            for (const id of ['load-example', 'run', 'cancel']) document.getElementById(id)?.click();
        });
        await driver.idle();
        assert.equal(await driver.page.locator('.result').count(), 0);
        assert.ok((await driver.patches('map')).length > 40);
        await test.runBoth();
    });

    check('draws the discarded part beneath the target', async (test, driver) => {
        const rows = fs.readFileSync(test.at('mainland/data/maps/mainland/mainland.ipl'), 'latin1');
        const points = [...rows.matchAll(/^\d+, \w+, 0, ([-\d.]+), ([-\d.]+),/gm)].map(
            ([, x, y]) => [Number(x), Number(y)] as const,
        );
        await driver.add('map', writeQuays(test.at('over.ipl'), points));
        await driver.page.selectOption('#from', 'vc');
        await driver.add('target', test.at('mainland'));
        await driver.page.fill('#move', '0,0,0');
        await driver.idle();
        const hidden = (await driver.patches('backdrop')).length;
        await driver.page.fill('#area', '0,0,1,1');
        await driver.idle();
        assert.ok(points.length > 5 && (await driver.patches('backdrop')).length >= hidden + 5);
    });
}
