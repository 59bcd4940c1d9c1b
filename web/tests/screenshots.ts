// usage: screenshots FOLDER
// Photographs each job, for people to look at. port.png is the one in the manual and the README.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Driver, launch, setting, WITH_WEBGL } from './driver';
import { rework } from './maps';

async function main(folder: string): Promise<void> {
    const browser = await launch(WITH_WEBGL);
    const reworked = join(folder, 'reworked');
    const photograph = async (driver: Driver, name: string) => {
        await driver.page.mouse.move(0, 0);
        await driver.idle();
        await driver.page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
    };

    cpSync(join(setting('EXAMPLE'), 'harbour'), reworked, { recursive: true });
    rework(reworked);

    let driver = await Driver.open(browser, { viewport: { width: 1280, height: 760 } });
    await photograph(driver, 'welcome');
    await driver.loadExample();
    await driver.run();
    await driver.viewed();
    await driver.page.locator('#view canvas').press('+');
    await driver.page.locator('#view canvas').blur();
    await photograph(driver, 'port');

    driver = await Driver.open(browser, { colorScheme: 'dark' });
    await driver.choose('Check');
    await driver.add('map', reworked);
    await driver.run();
    await photograph(driver, 'check');
    await driver.choose('Convert');
    await driver.page.selectOption('#convert-format', 'csv');
    await driver.run();
    await driver.page.click('#more summary');
    await driver.page.locator('[name=strict]').scrollIntoViewIfNeeded();
    await photograph(driver, 'convert');

    driver = await Driver.open(browser, { viewport: { width: 390, height: 800 } });
    await driver.loadExample();
    await driver.run();
    await driver.viewed();
    await photograph(driver, 'narrow');

    driver = await Driver.open(browser);
    await driver.choose('Compare');
    await driver.add('old', join(setting('EXAMPLE'), 'harbour'));
    await driver.add('map', reworked);
    await driver.run();
    await photograph(driver, 'compare');
    await browser.close();
}

void main(process.argv[2] ?? '.');
