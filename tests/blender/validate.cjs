// usage: node validate.cjs FILE...
// Fails if the Khronos validator has an error or a warning for any of the glTF binaries.
const { readFileSync } = require('node:fs');
const { basename } = require('node:path');
const { validateBytes } = require('gltf-validator');

const WARNING = 1;

async function main(paths) {
    for (const path of paths) {
        const { issues, info } = await validateBytes(new Uint8Array(readFileSync(path)), { maxIssues: 0 });
        const faults = issues.messages.filter((issue) => issue.severity <= WARNING);
        for (const fault of faults) console.error(`${path}: ${fault.pointer ?? fault.offset}: ${fault.message}`);
        if (faults.length > 0) process.exitCode = 1;
        else console.log(`${basename(path)}: valid, with ${info.totalTriangleCount} triangles`);
    }
}

main(process.argv.slice(2));
