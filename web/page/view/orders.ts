// The jobs that make the glb files of the 3D view.
import { type Option, optionOf } from '../../shared/job';
import type { Box } from '../../shared/messages';
import type { Order } from '../engine';
import type { Form } from '../form/form';
import type { Slot } from '../form/slot';

/** These are about the files of a result, or would keep it from being made. */
const UNSEEN = ['strict', 'section', 'changed-only', 'loose', 'euler', 'no-source', 'csv-style'];

/**
 * The chosen job, with a glb for its result. One that writes no map, or cannot yet, shows the map as it is. A port to a
 * server names a format already, so it is shown as converted to the server's game.
 */
export function mapOrder(form: Form): Order {
    const { toGame, server, target, placing } = form;
    const verb = form.verb === 'port' && toGame && target.isFilled && !server ? 'port' : 'convert';
    const given = form.options(verb).filter(([name]) => !UNSEEN.includes(name) && (name !== 'target' || toGame !== ''));
    const options: Option[] = [
        ...optionOf('to', toGame),
        ...given,
        ...optionOf('move', server && form.seeksRoom && !placing.hasMove ? 'auto' : ''),
        ...(form.verb === 'check' || form.verb === 'port' ? [['as-loaded'] as const] : []),
        ['output', `${form.named(toGame)}.glb`],
    ];
    return { job: { verb, inputs: form.map.inputs, options }, sets: form.sets() };
}

export function backdropOrder({ inputs, sources }: Slot, game: string, area: Box): Order {
    const options: Option[] = [['from', game], ['as-loaded'], ['area', area.join()], ['output', 'backdrop.glb']];
    return { job: { verb: 'convert', inputs, options }, sets: sources };
}
